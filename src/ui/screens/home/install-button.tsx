import { useState } from "preact/hooks";
import { installWay, promptToInstall } from "../../../main/platform/install.ts";
import { offlineText } from "../../../shared/text/catalogue.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Icon } from "../../parts/icon.tsx";

const STEP_ICONS = {
  apple: ["ios-share", "add-to-home", "check"],
  menu: ["levels", "add-to-home", "check"],
} as const;

/** Brings up the browser's own prompt, or a short guide where there is none. */
export function InstallButton() {
  const way = useObservable(installWay);
  const [isGuiding, setGuiding] = useState(false);
  if (way === "installed") return null;
  const { install } = offlineText;
  return (
    <>
      <Button icon="install" onPress={way === "prompt" ? promptToInstall : () => setGuiding(true)}>
        {install.button}
      </Button>
      {isGuiding && way !== "prompt" && (
        <Dialog title={install.title} hasCloseButton onClose={() => setGuiding(false)}>
          {isSecureContext ? (
            <ol class="steps">
              {STEP_ICONS[way].map((icon, step) => (
                <li key={icon}>
                  <Icon name={icon} />
                  {install[way][step]}
                </li>
              ))}
            </ol>
          ) : (
            <p>{install.needsHttps}</p>
          )}
        </Dialog>
      )}
    </>
  );
}
