import "./install.css";
import { useState } from "preact/hooks";
import { installMethod } from "../../../main/platform/install.ts";
import { copySaves } from "../../../main/platform/saves-transfer.ts";
import { installText } from "../../../shared/text/catalogue.ts";
import { Button } from "../../parts/button.tsx";
import { InstallGuide, SaveBackupButton } from "./install-guide.tsx";
import { useDismissal } from "./use-dismissal.ts";

/** The warning returns after this long, when there is more to lose. */
const QUIET_DAYS = 30;

export function SafariWarning() {
  const [isDismissed, dismiss] = useDismissal("safari-warning", QUIET_DAYS);
  const [copying, setCopying] = useState<ReturnType<typeof copySaves>>();
  if (isDismissed) return null;
  const canInstall = installMethod.value === "apple" && isSecureContext;
  return (
    <>
      <div class="notice saves">
        <p role="status">
          {installText.atRisk} {canInstall && installText.appKeeps}
        </p>
        <div class="row">
          {canInstall ? (
            <Button once look="primary" onPress={() => setCopying(copySaves())}>
              {installText.move}
            </Button>
          ) : (
            <SaveBackupButton />
          )}
          <Button icon="close" label={installText.dismiss} onPress={dismiss} />
        </div>
      </div>
      {copying && <InstallGuide copying={copying} onClose={() => setCopying(undefined)} />}
    </>
  );
}
