/**
 * Storing rounds. A round keeps one id from its first tick to its replay, and leaves only when the
 * player deletes it or when another takes its slot.
 */

import { type SavedRound, withoutSavedState } from "../../shared/formats/saved-round.ts";
import { hashText } from "../../shared/hash.ts";
import type { RoundResult } from "../../shared/round.ts";
import type { Save } from "../simulation/api.ts";
import { extendsInput } from "./branches.ts";
import { transact } from "./database.ts";
import { changeLibrary, library } from "./library.ts";
import { listingOf } from "./list-round.ts";
import { isListing, type Listing } from "./listing.ts";
import { recordResult } from "./records.ts";
import { ROUNDS } from "./round-table.ts";
import { LISTINGS, TOMBSTONES } from "./tables.ts";
import type { Transaction } from "./transaction.ts";

export function findRound(id: string): Promise<SavedRound | undefined> {
  return changeLibrary(async (transaction) => {
    const round = await transaction.find(ROUNDS, id);
    // Drop the listing, so that the next refresh re-reads the round and reports any damage.
    if (!round) transaction.writes.set(LISTINGS + id, undefined);
    return round;
  });
}

/**
 * Returns the stored round. A save from another tab that extends this one is kept. If the two have
 * diverged, this one branches to a new id, which is stable for each `writer`.
 */
export function saveRound(round: SavedRound, writer: string): Promise<SavedRound> {
  return changeLibrary(async (transaction) => {
    const { resolved, isChanged } = await resolveBranch(transaction, round, writer);
    if (isChanged) await putRound(transaction, resolved);
    return resolved;
  }, writer);
}

/** Stores the replay, its records and the round that follows it, all in one write. */
export function finishRound(
  round: SavedRound,
  writer: string,
  result: RoundResult,
  next?: SavedRound,
): Promise<SavedRound> {
  return changeLibrary(async (transaction) => {
    const { resolved, isChanged } = await resolveBranch(transaction, round, writer);
    if (!isChanged) return resolved;
    const subject = { ...round.replay, status: round.status };
    const { previousBest, isBest } = await recordResult(transaction, subject, result);
    const slot = isBest ? undefined : resolved.slot;
    const finished = { ...withoutSavedState(resolved), slot, previousBest, next: next?.id };
    await putRound(transaction, finished);
    if (next) await putRound(transaction, next);
    return finished;
  }, writer);
}

/** Moves a round from Continue to the replays, where it can still be resumed. */
export function archiveRound(id: string): Promise<void> {
  return changeLibrary(async (transaction) => {
    const round = await transaction.find(ROUNDS, id);
    if (round?.shelf !== "suspended") return;
    await putRound(transaction, { ...withoutSavedState(round), shelf: "played" });
  });
}

/** Undoes `archiveRound`, even if the round has since been evicted from its slot. */
export function restoreRound(round: SavedRound): Promise<void> {
  return changeLibrary(async (transaction) => {
    const latest = (await transaction.find(ROUNDS, round.id)) ?? round;
    if (!latest.replay.result) await putRound(transaction, { ...latest, shelf: "suspended" });
  });
}

export function updateRound(id: string, changes: Partial<SavedRound>): Promise<void> {
  return changeLibrary(async (transaction) => {
    const round = await transaction.find(ROUNDS, id);
    if (round) await writeRound(transaction, { ...round, ...changes });
  });
}

/** Returns the stored round, which is another tab's if that has begun it in the meantime. */
export function updateUnstarted(round: SavedRound): Promise<SavedRound> {
  return changeLibrary(async (transaction) => {
    const stored = await transaction.find(ROUNDS, round.id);
    if (stored && stored.replay.ticks > 0) return stored;
    await writeRound(transaction, round);
    return round;
  });
}

/** Someone else's round, which sets no record. */
export function receivedRound(id: string, { replay, status, result }: Save): SavedRound {
  const standings = result?.standings;
  return { id, shelf: "received", savedAt: Date.now(), replay, status, standings };
}

/** Receiving the same replay again only brings it to the top of the list. */
export function addReceived(round: SavedRound): Promise<void> {
  return changeLibrary(async (transaction) => {
    const earlier = await transaction.find(ROUNDS, round.id);
    await writeRound(transaction, { ...round, isPinned: earlier?.isPinned });
  });
}

export async function deleteRounds(rounds: readonly Listing[]): Promise<void> {
  // A full disk refuses any transaction that also stores something, so the space is freed first.
  const keys = rounds.flatMap(({ id }) => [ROUNDS.prefix + id, LISTINGS + id]);
  const deletions = new Map(keys.map((key) => [key, undefined]));
  await transact(async () => deletions).catch(() => undefined);
  await changeLibrary(async (transaction) => {
    for (const round of rounds) await removeRound(transaction, round);
  });
}

export async function writeRound(transaction: Transaction, round: SavedRound): Promise<Listing> {
  const earlier = await transaction.get(LISTINGS + round.id);
  const listing = listingOf(round, isListing(earlier) ? earlier.setupHash : undefined);
  if (await transaction.put(ROUNDS, round)) transaction.writes.set(LISTINGS + round.id, listing);
  return listing;
}

/** The tombstone keeps a backup from bringing a finished round back as unfinished. */
export async function removeRound(transaction: Transaction, round: Listing) {
  const { id, ticks, result, slot } = round;
  if (!(await transaction.delete(ROUNDS, id))) return;
  transaction.writes.set(LISTINGS + id, undefined);
  if (result && !slot) transaction.writes.set(TOMBSTONES + id, ticks);
}

async function resolveBranch(transaction: Transaction, round: SavedRound, writer: string) {
  for (let { id } = round; ; id = `branch-${hashText(id + writer).toString(36)}`) {
    const stored = await transaction.find(ROUNDS, id);
    if (stored && extendsInput(stored.replay, round.replay))
      return { resolved: stored, isChanged: false };
    if (!stored || extendsInput(round.replay, stored.replay)) {
      // A branch takes no slot, or it would evict the round that it branched from.
      const slot = stored ? stored.slot : id === round.id ? round.slot : undefined;
      return { resolved: { ...round, id, slot, isPinned: stored?.isPinned }, isChanged: true };
    }
  }
}

/** Writes a round, and removes those that it replaces. */
async function putRound(transaction: Transaction, round: SavedRound): Promise<void> {
  const listing = await writeRound(transaction, round);
  for (const { id } of library.value.rounds.filter((other) => replaces(listing, other))) {
    // Another tab may have played on in it since the library was read.
    const other = await transaction.get(LISTINGS + id);
    if (isListing(other) && replaces(listing, other)) await removeRound(transaction, other);
  }
}

/** A round evicts the one in its slot. Without a slot, it evicts an identical unstarted round. */
function replaces(round: Listing, other: Listing): boolean {
  const isSameGame = other.id !== round.id && other.game === round.game;
  if (!isSameGame || other.shelf !== round.shelf || other.isPinned) return false;
  if (round.slot !== undefined) return other.slot === round.slot;
  return isUnstartedCopy(other, round);
}

/** Whether `copy` has not begun, and has the start and the players that `round` began with. */
export function isUnstartedCopy(copy: Listing, round: Listing): boolean {
  return (
    copy.ticks === 0 &&
    copy.setupHash === round.setupHash &&
    copy.practice === round.practice &&
    JSON.stringify(copy.seats) === JSON.stringify(round.seats)
  );
}
