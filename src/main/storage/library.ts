/**
 * The player's rounds, progress and works, as the screens see them. Each change is worked out afresh from
 * what is stored, so two tabs add to each other's. A change that cannot be stored still shows, and
 * is tried again with the next one.
 */

import { Observable } from "../observable.ts";
import { transact } from "./database.ts";
import { type Holdings, readStock, SET_ASIDE, type Stock, writesBetween } from "./holdings.ts";
import { storageTrouble } from "./trouble.ts";

type Edit = (holdings: Holdings) => Holdings;

export const library = new Observable<Stock>({
  rounds: [],
  progress: [],
  works: [],
  unreadable: new Map(),
});

/** Edits that storage has refused so far. A later one on the same subject replaces the earlier. */
const unstored = new Map<string, Edit>();
let queue: Promise<unknown> = Promise.resolve();

function inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
  const done = queue.then(task);
  queue = done.catch(() => undefined);
  return done;
}

/** Stores the edit along with any that were refused before. Rejects if storage does. */
async function store(edit: Edit): Promise<void> {
  let stock = library.value;
  await transact((documents) => {
    const before = readStock(documents);
    const after = [...unstored.values(), edit].reduce<Holdings>((now, next) => next(now), before);
    stock = { ...before, ...after };
    return writesBetween(before, after, Date.now());
  });
  unstored.clear();
  library.set(stock);
  if (storageTrouble.value === "unwritable") storageTrouble.set(null);
}

async function storeOrKeep(subject: string, edit: Edit): Promise<void> {
  try {
    await store(edit);
  } catch {
    unstored.delete(subject);
    unstored.set(subject, edit);
    library.set({ ...library.value, ...edit(library.value) });
    storageTrouble.set("unwritable");
  }
}

/**
 * Never rejects. `subject` names what the edit is about, such as a round's id. `shortcut` may make
 * the same change without reading everything, and says whether it has.
 */
export function changeLibrary(
  subject: string,
  edit: Edit,
  shortcut?: () => Promise<boolean>,
): Promise<void> {
  return inTurn(async () => {
    const isDone = unstored.size === 0 && (await shortcut?.());
    if (!isDone) await storeOrKeep(subject, edit);
  });
}

/** For a change that must be stored whole or not happen at all. */
export function changeLibraryOrFail(edit: Edit): Promise<void> {
  return inTurn(() => store(edit));
}

export async function refreshLibrary(): Promise<Stock> {
  await changeLibrary("refresh", (holdings) => holdings);
  const found = [...library.value.unreadable].find(([key]) => !key.startsWith(SET_ASIDE));
  if (found) storageTrouble.set(found[1].isNewer ? "newer" : "damaged");
  return library.value;
}
