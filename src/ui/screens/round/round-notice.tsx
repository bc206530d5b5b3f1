/** Short notices during play, shown over the status bar to stay clear of the thumbs. */

import "./round-notice.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { storageError } from "../../../main/storage/storage-error.ts";
import { roundText } from "../../../shared/text/catalogue.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Place } from "../../layout/place.tsx";
import type { Rectangle } from "../../layout/rectangle.ts";
import { Button } from "../../parts/button.tsx";
import { Icon } from "../../parts/icon.tsx";

const SHOWN_MILLISECONDS = 6000;

export function RoundNotice({ at, onUndoRestart }: { at: Rectangle; onUndoRestart?(): void }) {
  const isUnsaved = useObservable(storageError) === "unwritable";
  return (
    <Place at={at} look="round-notice">
      {isUnsaved && (
        <Briefly>
          <p role="alert">
            <Icon name="warning" />
            {roundText.notSaving}
          </p>
        </Briefly>
      )}
      {onUndoRestart && (
        <Briefly>
          <Button icon="back" onPress={onUndoRestart}>
            {roundText.undoRestart}
          </Button>
        </Briefly>
      )}
    </Place>
  );
}

export function Briefly(props: { milliseconds?: number; children: ComponentChildren }) {
  const { milliseconds = SHOWN_MILLISECONDS, children } = props;
  const [isShown, setShown] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setShown(false), milliseconds);
    return () => clearTimeout(timer);
  }, []);
  return isShown ? children : null;
}
