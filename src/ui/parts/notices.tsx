import { useEffect, useState } from "preact/hooks";
import { Observable } from "../../main/observable.ts";
import { update } from "../../main/platform/update-offer.ts";
import { type StorageError, storageError } from "../../main/storage/storage-error.ts";
import { appText } from "../../shared/text/catalogue.ts";
import { useObservable } from "../hooks/use-observable.ts";
import { visit } from "../routing/router.ts";
import { Button } from "./button.tsx";
import { Icon } from "./icon.tsx";

const UNDO_MILLISECONDS = 10_000;

/** The latest change that can be taken back. */
export const undoable = new Observable<{ message: string; undo(): unknown } | null>(null);

function UndoNotice() {
  const change = useObservable(undoable);
  const dismiss = () => undoable.set(null);
  useEffect(() => {
    const timer = setTimeout(dismiss, UNDO_MILLISECONDS);
    // On another screen it would only cover that screen's buttons.
    const unsubscribe = visit.subscribe(dismiss);
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [change]);
  if (!change) return null;
  const undo = () => {
    dismiss();
    change.undo();
  };
  return (
    <div class="notice">
      <p>{change.message}</p>
      <Button look="primary" onPress={undo}>
        {appText.undo}
      </Button>
      <Button icon="close" label={appText.close} onPress={dismiss} />
    </div>
  );
}

/** App-wide notices, hidden during a round. */
export function Notices({ isShown }: { isShown: boolean }) {
  const applyUpdate = useObservable(update);
  const error = useObservable(storageError);
  const [isPostponed, setPostponed] = useState(false);
  const [acknowledged, acknowledge] = useState<StorageError | null>(null);
  return (
    <div class="notices" role="status">
      {isShown && <UndoNotice />}
      {isShown && error && error !== acknowledged && (
        <div class="notice">
          <Icon name="warning" />
          <p>{appText.storage[error]}</p>
          <Button icon="close" label={appText.close} onPress={() => acknowledge(error)} />
        </div>
      )}
      {isShown && applyUpdate && !isPostponed && (
        <div class="notice">
          <p>{appText.update.waiting}</p>
          <Button look="primary" onPress={applyUpdate}>
            {appText.update.apply}
          </Button>
          <Button icon="close" label={appText.update.later} onPress={() => setPostponed(true)} />
        </div>
      )}
    </div>
  );
}
