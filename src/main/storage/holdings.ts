/** What a player owns, as values, and its translation to and from stored documents. */

import { isNewer, type Loaded, loadDocument, toDocument } from "../../shared/formats/format.ts";
import { challengeKey, PROGRESS, type Progress } from "../../shared/formats/progress.ts";
import { loadRound, roundToDocument, type SavedRound } from "../../shared/formats/saved-round.ts";
import { WORK, type Work } from "../../shared/formats/work.ts";
import type { Documents, Writes } from "./database.ts";

export interface Holdings {
  /** Newest first. */
  rounds: readonly SavedRound[];
  progress: readonly Progress[];
  /** Newest first. */
  works: readonly Work[];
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

function workKey({ id }: Work): string {
  return `work/${id}`;
}

function loadStored(key: string, document: unknown): Loaded<SavedRound | Work | Progress> {
  if (key.startsWith("round/")) return loadRound(document);
  return key.startsWith("work/") ? loadDocument(WORK, document) : loadDocument(PROGRESS, document);
}

export function newestFirst<Item extends { savedAt: number }>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => b.savedAt - a.savedAt);
}

export function readStock(documents: Documents): Stock {
  const rounds: SavedRound[] = [];
  const progress: Progress[] = [];
  const works: Work[] = [];
  const unreadable = new Map<string, Unreadable>();
  for (const [key, document] of documents) {
    const loaded = loadStored(key, document);
    if (!loaded.ok) unreadable.set(key, { document, isNewer: isNewer(loaded) });
    else if ("replay" in loaded.value) rounds.push(loaded.value);
    else if ("text" in loaded.value) works.push(loaded.value);
    else progress.push(loaded.value);
  }
  return { rounds: newestFirst(rounds), progress, works: newestFirst(works), unreadable };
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
  compare(before.works, after.works, workKey, (item) => toDocument(WORK, item));

  for (const [key, { document, isNewer }] of before.unreadable) {
    if (!writes.has(key)) continue;
    if (isNewer) writes.delete(key);
    else writes.set(`${SET_ASIDE}${now}/${key}`, document);
  }
  return writes;
}
