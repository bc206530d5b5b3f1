/** Exports and imports all of a player's data as one file. */

import { BACKUP, readBackup, writeBackup } from "../../shared/formats/backup.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../shared/formats/settings.ts";
import { hashData } from "../../shared/hash.ts";
import { Failure, valueOrFail } from "../failure.ts";
import { readPickedFile } from "../platform/files.ts";
import { changeLibrary, changeLibraryOrFail } from "./library.ts";
import { mergeBackup } from "./merge-backup.ts";
import { ROUNDS } from "./round-table.ts";
import { offeredSettings, settings, unreadableSettings, updateSettings } from "./settings.ts";
import { RECORDS, SET_ASIDE, type Table, USER_FILES } from "./tables.ts";
import type { Transaction } from "./transaction.ts";
import { refreshUserFiles, unreadableDrafts } from "./user-files.ts";

async function readEverything(transaction: Transaction) {
  const unreadable = (await transaction.entries(SET_ASIDE)).map(([, document]) => document);
  async function read<Row>({ prefix, load }: Table<Row>): Promise<Row[]> {
    return (await transaction.entries(prefix)).flatMap(([, document]) => {
      const loaded = load(document);
      if (!loaded.ok) unreadable.push(document);
      return loaded.ok ? [loaded.value] : [];
    });
  }
  const [progress, rounds, userFiles] = [
    await read(RECORDS),
    await read(ROUNDS),
    await read(USER_FILES),
  ];
  return { progress, rounds, userFiles, unreadable };
}

/** A damaged record may hold anything, nested to any depth. */
function asText(record: unknown): string {
  return typeof record === "string" ? record : JSON.stringify(record);
}

export async function exportBackup(): Promise<File> {
  await refreshUserFiles();
  const stored = await changeLibrary(readEverything);
  const unreadable = [...unreadableSettings(), ...unreadableDrafts(), ...stored.unreadable];
  const text = writeBackup({
    ...stored,
    settings: settings.value,
    unreadable: [...new Set(unreadable.map(asText))],
  });
  const name = `pocket-arcade-backup-${new Date().toISOString().slice(0, 10)}.json`;
  const file = new File([text], name, { type: "application/json" });
  if (file.size > BACKUP.maxBytes) throw new Failure({ kind: "backup-too-large" });
  return file;
}

/**
 * Merges the backup into the library. Its settings apply if the local ones are the defaults, and
 * otherwise become `offeredSettings`.
 */
export async function importBackup(file: File): Promise<void> {
  const backup = valueOrFail(readBackup(await readPickedFile(file, BACKUP.maxBytes)));
  await changeLibraryOrFail((transaction) => mergeBackup(transaction, backup)).catch((cause) => {
    throw new Failure({ kind: "storage" }, { cause });
  });
  if (backup.settings) offerSettings(backup.settings);
}

function offerSettings(theirs: Settings): void {
  const mine = settings.value;
  const hintsLearned = [...new Set([...mine.hintsLearned, ...theirs.hintsLearned])];
  const isSame = (other: Settings) =>
    hashData({ ...mine, hintsLearned }) === hashData({ ...other, hintsLearned });
  const isLossless = isSame(DEFAULT_SETTINGS) || isSame(theirs);
  updateSettings({ ...(isLossless && theirs), hintsLearned });
  offeredSettings.set(isLossless ? null : { ...theirs, hintsLearned });
}
