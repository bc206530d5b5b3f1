/** What a player owns, as values, and its translation to and from stored documents. */

import { isNewer, loadDocument, toDocument } from "../../shared/formats/format.ts";
import { challengeKey, PROGRESS, type Progress } from "../../shared/formats/progress.ts";
import { loadRound, roundToDocument, type SavedRound } from "../../shared/formats/saved-round.ts";
import type { Documents, Writes } from "./database.ts";

export interface Holdings {
  /** Newest first. */
  rounds: readonly SavedRound[];
  progress: readonly Progress[];
}

export interface Unreadable {
  document: unknown;
  isNewer: boolean;
}

export interface Stock extends Holdings {
  unreadable: ReadonlyMap<string, Unreadable>;
}

export const SET_ASIDE = "damaged/";

export function roundKey({ id }: SavedRound): string {
  return `round/${id}`;
}

function progressKey(progress: Progress): string {
  return `progress/${challengeKey(progress)}`;
}

export function newestFirst(rounds: readonly SavedRound[]): SavedRound[] {
  return rounds.toSorted((a, b) => b.savedAt - a.savedAt);
}

export function readStock(documents: Documents): Stock {
  const rounds: SavedRound[] = [];
  const progress: Progress[] = [];
  const unreadable = new Map<string, Unreadable>();
  for (const [key, document] of documents) {
    const loaded = key.startsWith("round/")
      ? loadRound(document)
      : loadDocument(PROGRESS, document);
    if (!loaded.ok) unreadable.set(key, { document, isNewer: isNewer(loaded) });
    else if ("replay" in loaded.value) rounds.push(loaded.value);
    else progress.push(loaded.value);
  }
  return { rounds: newestFirst(rounds), progress, unreadable };
}

/**
 * The writes that turn `before` into `after`. A damaged document in the way is set aside, and one
 * from a newer version is left exactly as it is.
 */
export function writesBetween(before: Stock, after: Holdings, now: number): Writes {
  const writes: Writes = new Map();
  function compare<Item>(
    earlier: readonly Item[],
    later: readonly Item[],
    keyOf: (item: Item) => string,
    toStored: (item: Item) => unknown,
  ): void {
    for (const item of earlier) if (!later.includes(item)) writes.set(keyOf(item), undefined);
    for (const item of later) if (!earlier.includes(item)) writes.set(keyOf(item), toStored(item));
  }
  compare(before.rounds, after.rounds, roundKey, roundToDocument);
  compare(before.progress, after.progress, progressKey, (item) => toDocument(PROGRESS, item));

  for (const [key, { document, isNewer }] of before.unreadable) {
    if (!writes.has(key)) continue;
    if (isNewer) writes.delete(key);
    else writes.set(`${SET_ASIDE}${now}/${key}`, document);
  }
  return writes;
}
