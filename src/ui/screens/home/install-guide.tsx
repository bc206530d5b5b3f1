import "./install.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import icons from "../../../../generated/icons/installing.json";
import { download } from "../../../main/platform/files.ts";
import { installMethod } from "../../../main/platform/install.ts";
import { copySaves, MAX_CLIPBOARD_BYTES } from "../../../main/platform/saves-transfer.ts";
import { exportBackup } from "../../../main/storage/backup.ts";
import { backupText, installText } from "../../../shared/text/catalogue.ts";
import { useAttempt } from "../../hooks/use-attempt.ts";
import { useHasSaves } from "../../hooks/use-has-saves.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Warning } from "../../parts/failure.tsx";
import { type AnyIcon, Icon } from "../../parts/icon.tsx";

type CopyOutcome = Awaited<ReturnType<typeof copySaves>>;

interface GuideProps {
  /** The copy that the tap which opened the guide has started, if any. */
  copying?: Promise<CopyOutcome>;
  onClose(): void;
}

const MENU_STEPS = [
  ["open", "levels"],
  ["choose", icons["add-to-home"]],
  ["confirm", "check"],
] as const;

function describeOutcome(outcome: CopyOutcome): string {
  return outcome === "too-large"
    ? installText.tooLarge({ megabytes: MAX_CLIPBOARD_BYTES / 1_000_000 })
    : installText[outcome];
}

export function InstallGuide({ copying, onClose }: GuideProps) {
  return (
    <Dialog title={installText.title} hasCloseButton onClose={onClose}>
      {isSecureContext ? (
        <ol class="steps">
          {installMethod.value === "apple" ? <AppleSteps copying={copying} /> : <MenuSteps />}
        </ol>
      ) : (
        <p>{installText.needsHttps}</p>
      )}
    </Dialog>
  );
}

function MenuSteps() {
  return MENU_STEPS.map(([step, icon]) => (
    <Step key={step} icon={icon}>
      {installText.menu[step]}
    </Step>
  ));
}

/** The installed app has storage and a cache of its own, and both start empty. */
function AppleSteps({ copying }: Pick<GuideProps, "copying">) {
  const hasSaves = useHasSaves();
  const [outcome, setOutcome] = useState<CopyOutcome>();
  useEffect(() => void copying?.then(setOutcome), [copying]);
  const needsFile = outcome && outcome !== "copied";
  const { apple } = installText;
  return (
    <>
      {hasSaves && (
        <Step icon={outcome === "copied" ? "check" : "file"}>
          <div class="stack">
            <span role="status">{outcome ? describeOutcome(outcome) : apple.copy}</span>
            {needsFile && <SaveBackupButton />}
            {!outcome && !copying && (
              <Button first look="primary" onPress={() => copySaves().then(setOutcome)}>
                {installText.copy}
              </Button>
            )}
          </div>
        </Step>
      )}
      <Step icon={icons["ios-share"]}>{apple.share}</Step>
      <Step icon={icons["add-to-home"]}>{apple.add}</Step>
      <Step icon="offline-ready">{apple.open}</Step>
      {hasSaves && <Step icon="upload">{needsFile ? apple.load : apple.paste}</Step>}
    </>
  );
}

function Step({ icon, children }: { icon: AnyIcon; children: ComponentChildren }) {
  return (
    <li>
      <Icon name={icon} />
      {children}
    </li>
  );
}

export function SaveBackupButton() {
  const { attempt, cause } = useAttempt();
  return (
    <>
      <Button look="primary" onPress={() => attempt(() => exportBackup().then(download))}>
        {backupText.exportBackup}
      </Button>
      <Warning cause={cause} />
    </>
  );
}
