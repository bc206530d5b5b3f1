import { appText } from "../../../../../shared/text/catalogue.ts";
import { useObservable } from "../../../../../ui/hooks/use-observable.ts";
import { Button } from "../../../../../ui/parts/button.tsx";
import { Dialog } from "../../../../../ui/parts/dialog.tsx";
import { goUp, replace } from "../../../../../ui/routing/router.ts";
import { workshopText } from "../../../text/index.ts";
import { botAddress } from "../addresses.ts";
import { addBot } from "../roster.ts";
import type { Desk } from "./use-draft.ts";

const words = workshopText.otherTab;

/** Says that another tab deleted this bot, or changed its code while it was being edited here. */
export function ClashDialog({ desk: { sync, draft } }: { desk: Desk }) {
  const clash = useObservable(sync.clash);
  if (!clash) return null;
  const { isDeleted, copy } = clash;
  const close = () => (isDeleted ? goUp() : sync.clash.set(null));
  const openCopy = async () =>
    replace(
      botAddress(copy?.id ?? (await addBot({ name: sync.userFile.name, source: draft.source }))),
    );
  return (
    <Dialog title={isDeleted ? words.deleted : words.changed} onClose={close}>
      <p>{copy ? words.keptAs(copy.name) : words.stillHere}</p>
      <div class="row">
        <Button first onPress={close}>
          {isDeleted ? appText.back : appText.close}
        </Button>
        <Button look="primary" onPress={openCopy}>
          {copy ? words.openCopy : words.keepCopy}
        </Button>
      </div>
    </Dialog>
  );
}
