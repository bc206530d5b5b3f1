import { appText } from "../../../../../shared/text/catalogue.ts";
import { isolated } from "../../../../../shared/text/formats.ts";
import { useObservable } from "../../../../../ui/hooks/use-observable.ts";
import { Button } from "../../../../../ui/parts/button.tsx";
import { Dialog } from "../../../../../ui/parts/dialog.tsx";
import { goUp, replace } from "../../../../../ui/routing/router.ts";
import { workshopText } from "../../../text/index.ts";
import { botAddress } from "../addresses.ts";
import { addBot } from "../roster.ts";
import type { CodeEditor } from "./use-draft.ts";

/** Says that another tab deleted this bot, or changed its code while it was being edited here. */
export function ConflictDialog({ editor: { sync, draft } }: { editor: CodeEditor }) {
  const words = workshopText.otherTab;
  const conflict = useObservable(sync.conflict);
  if (!conflict) return null;
  const { isDeleted, copy } = conflict;
  const close = () => (isDeleted ? goUp() : sync.conflict.set(null));
  const openCopy = async () =>
    replace(
      botAddress(copy?.id ?? (await addBot({ name: sync.userFile.name, source: draft.source }))),
    );
  return (
    <Dialog title={isDeleted ? words.deleted : words.changed} onClose={close}>
      <p>{copy ? words.keptAs({ name: isolated(copy.name) }) : words.stillHere}</p>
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
