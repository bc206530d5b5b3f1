/** Merges a backup into the library. A local round is removed only if the backup extends it. */

import { GAMES } from "../../games/registry.ts";
import type { Backup } from "../../shared/formats/backup.ts";
import type { SavedRound } from "../../shared/formats/saved-round.ts";
import { MAX_USER_FILE_NAME_LENGTH, type UserFile } from "../../shared/formats/user-file.ts";
import { hashData } from "../../shared/hash.ts";
import { backupText } from "../../shared/text/catalogue.ts";
import { extendsInput } from "./branches.ts";
import { listingOf } from "./list-round.ts";
import type { Listing } from "./listing.ts";
import { readWholeLibrary } from "./rebuild-listings.ts";
import { addProgress } from "./records.ts";
import { ROUNDS } from "./round-table.ts";
import { isUnstartedCopy, removeRound, writeRound } from "./rounds.ts";
import { SET_ASIDE, TOMBSTONES, USER_FILES } from "./tables.ts";
import type { Transaction } from "./transaction.ts";

/** Maps a user file's kind to the kind of its conflict copies. Unlisted kinds get no copy. */
const KIND_OF_COPY = new Map(
  Object.values(GAMES).flatMap(({ userFileKinds = {} }) => Object.entries(userFileKinds)),
);

export async function mergeBackup(transaction: Transaction, backup: Backup): Promise<void> {
  const { contents } = await readWholeLibrary(transaction);
  for (const round of backup.rounds) await mergeRound(transaction, round, contents.rounds);
  for (const record of backup.progress) await addProgress(transaction, record);
  for (const userFile of backup.userFiles)
    await mergeUserFile(transaction, userFile, contents.userFiles);
  for (const record of backup.unreadable) {
    transaction.writes.set(`${SET_ASIDE}backup/${hashData(record ?? null)}`, record);
  }
}

/** Ids alone cannot match rounds: a branch gets a new id, as did a finished round in format 1. */
function haveSameStart(one: Listing, other: Listing): boolean {
  return (
    one.seed === other.seed &&
    one.practice === other.practice &&
    (one.shelf === "received") === (other.shelf === "received") &&
    (one.id === other.id || one.setupHash === other.setupHash)
  );
}

async function mergeRound(transaction: Transaction, round: SavedRound, here: readonly Listing[]) {
  const finishedAt = await transaction.get(TOMBSTONES + round.id);
  if (!round.replay.result && round.replay.ticks < Number(finishedAt)) return;

  const listing = listingOf(round);
  // A level that was waiting when the backup was made, and has been started afresh since.
  const isOutdated = (other: Listing) =>
    other.savedAt > round.savedAt && other.ticks > 0 && isUnstartedCopy(listing, other);
  if (here.some(isOutdated)) return;

  const relatives: SavedRound[] = [];
  for (const { id } of here.filter((other) => haveSameStart(listing, other))) {
    const relative = await transaction.find(ROUNDS, id);
    if (relative) relatives.push(relative);
  }
  const further = relatives.find(({ replay }) => extendsInput(replay, round.replay));
  if (further) {
    if (round.isPinned) await writeRound(transaction, { ...further, isPinned: true });
    return;
  }

  const overtaken = relatives.filter(({ replay }) => extendsInput(round.replay, replay));
  for (const relative of overtaken) await removeRound(transaction, listingOf(relative));
  const isTaken = (await transaction.get(ROUNDS.prefix + round.id)) !== undefined;
  await writeRound(transaction, {
    ...round,
    id: isTaken ? `branch-${hashData(round.replay).toString(36)}` : round.id,
    ...(overtaken.some(({ isPinned }) => isPinned) && { isPinned: true }),
  });
}

/** The later version keeps the id, and the earlier one becomes a copy. */
async function mergeUserFile(
  transaction: Transaction,
  userFile: UserFile,
  here: readonly UserFile[],
) {
  const stored = await transaction.find(USER_FILES, userFile.id);
  const isLater = !stored || userFile.savedAt > stored.savedAt;
  if (isLater) await transaction.put(USER_FILES, userFile);
  const earlier = isLater ? stored : userFile;
  const kind = KIND_OF_COPY.get(userFile.kind);
  if (!earlier || !kind || stored?.text === userFile.text) return;
  if (here.some((one) => one.id !== userFile.id && one.kind === kind && one.text === earlier.text))
    return;
  await transaction.put(USER_FILES, {
    ...earlier,
    kind,
    id: `copy-${hashData([earlier.id, earlier.text]).toString(36)}`,
    name: nameOfEarlier(earlier.name),
  });
}

function nameOfEarlier(name: string): string {
  const room = MAX_USER_FILE_NAME_LENGTH - backupText.earlierVersion({ name: "" }).length;
  return backupText.earlierVersion({ name: name.slice(0, room) });
}
