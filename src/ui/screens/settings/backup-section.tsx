import { download } from "../../../main/platform/files.ts";
import { exportBackup, importBackup } from "../../../main/storage/backup.ts";
import { backupText } from "../../../shared/text/catalogue.ts";
import { useAttempt } from "../../hooks/use-attempt.ts";
import { Button } from "../../parts/button.tsx";
import { Warning } from "../../parts/failure.tsx";
import { FileButton } from "../../parts/fields.tsx";
import { Section } from "../../parts/page.tsx";

export function BackupSection() {
  const saving = useAttempt();
  const loading = useAttempt();
  return (
    <Section title={backupText.data}>
      <small>{backupText.dataNote}</small>
      <Warning cause={loading.cause ?? saving.cause} />
      {loading.isDone && <p role="status">{backupText.imported}</p>}
      <Button icon="download" onPress={() => saving.attempt(() => exportBackup().then(download))}>
        {backupText.exportBackup}
      </Button>
      <FileButton icon="upload" onFile={(file) => loading.attempt(() => importBackup(file))}>
        {backupText.importBackup}
      </FileButton>
    </Section>
  );
}
