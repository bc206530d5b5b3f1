import { useState } from "preact/hooks";
import { downloaded } from "../../../main/failure.ts";
import { canFillScreen, toggleFullscreen } from "../../../main/platform/device-features.ts";
import { appText, roundText } from "../../../shared/text/catalogue.ts";
import { useTask } from "../../hooks/use-task.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Warning } from "../../parts/failure.tsx";
import { MuteButton } from "../../parts/mute-button.tsx";

/** Settings, full screen and mute, for a paused round. */
export function DeviceButtons() {
  const [showsSettings, setShowsSettings] = useState(false);
  return (
    <>
      <div class="row">
        <Button icon="settings" onPress={() => setShowsSettings(true)}>
          {appText.settings}
        </Button>
        {canFillScreen && (
          <Button icon="fullscreen" label={roundText.fullscreen} onPress={toggleFullscreen} />
        )}
        <MuteButton />
      </div>
      {showsSettings && (
        <Dialog title={appText.settings} hasCloseButton onClose={() => setShowsSettings(false)}>
          <Settings />
        </Dialog>
      )}
    </>
  );
}

function Settings() {
  const { value, cause } = useTask(() => downloaded(import("../settings/settings-form.tsx")));
  return value ? <value.SettingsForm /> : <Warning cause={cause ?? null} />;
}
