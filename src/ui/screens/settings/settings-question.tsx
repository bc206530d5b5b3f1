import { offeredSettings, updateSettings } from "../../../main/storage/settings.ts";
import type { Settings } from "../../../shared/formats/settings.ts";
import { backupText } from "../../../shared/text/catalogue.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";

/** After a backup has been loaded whose settings differ from the player's own. */
export function SettingsQuestion({ offered }: { offered: Settings }) {
  const words = backupText.settings;
  const keepMine = () => offeredSettings.set(null);
  const takeTheirs = () => {
    updateSettings(offered);
    keepMine();
  };
  return (
    <Dialog title={words.title} onClose={keepMine}>
      <p>{words.note}</p>
      <Button first look="primary" onPress={keepMine}>
        {words.keep}
      </Button>
      <Button onPress={takeTheirs}>{words.take}</Button>
    </Dialog>
  );
}
