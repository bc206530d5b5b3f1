import { useState } from "preact/hooks";
import { downloaded } from "../../../main/failure.ts";
import { usesTouch } from "../../../main/input/device.ts";
import { claims } from "../../../main/input/join.ts";
import { canFillScreen, toggleFullscreen } from "../../../main/platform/device-features.ts";
import { appText, roundText } from "../../../shared/text/catalogue.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { useOwnDevices } from "../../hooks/use-own-devices.ts";
import { useTask } from "../../hooks/use-task.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Warning } from "../../parts/failure.tsx";
import { MuteButton } from "../../parts/mute-button.tsx";

/** Settings, full screen and mute, for a paused round with `people` at this device. */
export function DeviceButtons({ people = 1 }: { people?: number }) {
  // A page is not told when a keyboard goes, so its player needs a way back to touch.
  const lacksStick = useOwnDevices(people).some(({ wantsTouch }) => !wantsTouch);
  const isTouched = useObservable(usesTouch);
  const [showsSettings, setShowsSettings] = useState(false);
  return (
    <>
      {isTouched && lacksStick && (
        <Button icon="hand" onPress={() => claims.set([])}>
          {roundText.touchForAll}
        </Button>
      )}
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
