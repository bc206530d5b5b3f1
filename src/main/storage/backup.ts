/** Everything that a player owns, out to one file and back in. */

import { BACKUP, readBackup, writeBackup } from "../../shared/formats/backup.ts";
import { Failure, valueOrFail } from "../failure.ts";
import { readPickedFile } from "../platform/files.ts";
import { simulation } from "../simulation/client.ts";
import { changeLibraryOrFail, library } from "./library.ts";
import { settings, unreadableSettings, updateSettings } from "./settings.ts";
import { merged } from "./shelves.ts";
import { refreshWorks, unreadableDrafts } from "./works.ts";

export async function exportBackup(): Promise<File> {
  await refreshWorks();
  const { rounds, progress, works, unreadable } = library.value;
  const text = writeBackup({
    settings: settings.value,
    progress: [...progress],
    rounds: [...rounds],
    works: [...works],
    // As text, because a damaged record may hold anything, nested to any depth.
    unreadable: [
      ...unreadableSettings(),
      ...unreadableDrafts(),
      ...[...unreadable.values()].map(({ document }) => JSON.stringify(document)),
    ],
  });
  const day = new Date().toISOString().slice(0, 10);
  return new File([text], `pocket-arcade-backup-${day}.json`, { type: "application/json" });
}

/** Adds the backup's progress, rounds and works to those here, and takes its settings. */
export async function importBackup(file: File): Promise<void> {
  const backup = valueOrFail(readBackup(await readPickedFile(file, BACKUP.maxBytes)));
  for (const { replay } of backup.rounds) {
    valueOrFail(await simulation().call((worker) => worker.check(replay)));
  }
  await changeLibraryOrFail((holdings) => merged(holdings, backup)).catch((cause) => {
    throw new Failure({ kind: "storage" }, { cause });
  });
  updateSettings(backup.settings);
}
