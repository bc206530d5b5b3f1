import { useState } from "preact/hooks";
import { isAppleApp } from "../../../main/platform/apple.ts";
import { installMethod, promptToInstall } from "../../../main/platform/install.ts";
import { appText } from "../../../shared/text/catalogue.ts";
import { useObservable } from "../../hooks/use-observable.ts";
import { Button } from "../../parts/button.tsx";
import { Lazy } from "../../parts/lazy.tsx";

/** Brings up the browser's own prompt, or a short guide where there is none. */
export function InstallButton() {
  const method = useObservable(installMethod);
  const [isGuiding, setGuiding] = useState(false);
  if (isAppleApp) return <Lazy load={loadPasteButton} />;
  if (method === "installed") return null;
  const loadGuide = async () => {
    const { InstallGuide } = await import("./install-guide.tsx");
    return <InstallGuide onClose={() => setGuiding(false)} />;
  };
  return (
    <>
      <Button
        icon="install"
        onPress={method === "prompt" ? promptToInstall : () => setGuiding(true)}
      >
        {appText.install}
      </Button>
      {isGuiding && <Lazy isAwaited load={loadGuide} />}
    </>
  );
}

async function loadPasteButton() {
  const { PasteSavesButton } = await import("./paste-saves.tsx");
  return <PasteSavesButton />;
}
