/** In an app that Safari installed: taking in the saves that were copied in the tab. */

import "./install.css";
import { useState } from "preact/hooks";
import { type Cause, causeOf } from "../../../main/failure.ts";
import { loadSaves, pasteSaves } from "../../../main/platform/saves-transfer.ts";
import { appText, backupText, installText } from "../../../shared/text/catalogue.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Warning } from "../../parts/failure.tsx";
import { FileButton } from "../../parts/fields.tsx";
import { useDismissal } from "./use-dismissal.ts";

type Outcome = "pasting" | "pasted" | "nothingPasted" | Cause;

/** Shown above the games until it is used or dismissed. */
export function PasteOffer() {
  const [isDismissed, dismiss] = useDismissal("paste-offer", Number.POSITIVE_INFINITY);
  const { paste, dialog } = usePaste(dismiss);
  return (
    <>
      {!isDismissed && (
        <div class="notice saves">
          <p>{installText.offer}</p>
          <div class="row">
            <Button look="primary" onPress={paste}>
              {installText.paste}
            </Button>
            <Button icon="close" label={installText.dismiss} onPress={dismiss} />
          </div>
        </div>
      )}
      {dialog}
    </>
  );
}

/** Permanently replaces Install, since a player may keep playing in Safari too. */
export function PasteSavesButton() {
  const { paste, dialog } = usePaste();
  return (
    <>
      <Button icon="upload" onPress={paste}>
        {installText.pasteTitle}
      </Button>
      {dialog}
    </>
  );
}

function usePaste(onPasted?: () => void) {
  const [outcome, setOutcome] = useState<Outcome>();
  const close = () => setOutcome(undefined);

  async function follow(loading: Promise<boolean>): Promise<void> {
    setOutcome("pasting");
    try {
      const isLoaded = await loading;
      setOutcome(isLoaded ? "pasted" : "nothingPasted");
      if (isLoaded) onPasted?.();
    } catch (error) {
      setOutcome(causeOf(error));
    }
  }
  const paste = () => follow(pasteSaves());

  const dialog = outcome && (
    <Dialog title={installText.pasteTitle} hasCloseButton onClose={close}>
      {typeof outcome === "string" ? (
        <p role="status">{installText[outcome]}</p>
      ) : (
        <Warning cause={outcome} />
      )}
      {outcome === "pasted" && (
        <Button look="primary" icon="play" onPress={close}>
          {appText.play}
        </Button>
      )}
      {outcome !== "pasted" && outcome !== "pasting" && (
        <>
          <Button look="primary" onPress={paste}>
            {installText.paste}
          </Button>
          <FileButton icon="upload" onFile={(file) => follow(loadSaves(file).then(() => true))}>
            {backupText.importBackup}
          </FileButton>
        </>
      )}
    </Dialog>
  );
  return { paste, dialog };
}
