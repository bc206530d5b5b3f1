/**
 * An observable cache of the stored rounds, progress and user files. Each edit reads from storage,
 * so tabs do not overwrite each other. An edit that fails to store is kept in memory and retried
 * with the next one.
 */

import { Observable } from "../observable.ts";
import { type Reader, transact, type Writes } from "./database.ts";
import { isListing } from "./listing.ts";
import { type Library, type LibraryReading, newestFirst, readLibrary } from "./read-library.ts";
import { storageError } from "./storage-error.ts";
import { LISTINGS, RECORDS, type Table, USER_FILES } from "./tables.ts";
import { Transaction } from "./transaction.ts";

/** May run more than once, and may await only its transaction. */
export type Edit<Value = unknown> = (transaction: Transaction) => Promise<Value>;

export const library = new Observable<Library>({ rounds: [], progress: [], userFiles: [] });

/** Edits that storage has refused so far, and the writes that they would have made. */
const unstored = { edits: new Map<unknown, Edit>(), writes: new Map() as Writes };
const NOTHING_STORED: Reader = {
  get: async () => {},
  keys: async () => [],
  entries: async () => [],
};
let queue: Promise<unknown> = Promise.resolve();

function enqueue<Value>(task: () => Promise<Value>): Promise<Value> {
  const done = queue.then(task);
  queue = done.catch(() => undefined);
  return done;
}

/** Stores the edit along with any that were refused before. Rejects if storage does. */
async function store<Value>(edit: Edit<Value>): Promise<Value> {
  const writes: Writes = new Map();
  let value!: Value;
  await transact(async (reader) => {
    const transaction = new Transaction(reader, writes);
    for (const earlier of unstored.edits.values()) await earlier(transaction);
    value = await edit(transaction);
    return writes;
  });
  unstored.edits.clear();
  unstored.writes.clear();
  publish(writes);
  if (storageError.value === "unwritable") storageError.set(null);
  return value;
}

/** Runs the edit over what can still be read, and holds its writes in memory. */
async function storeInMemory<Value>(edit: Edit<Value>, subject: unknown): Promise<Value> {
  const writes: Writes = new Map();
  let value!: Value;
  const run = async (reader: Reader): Promise<Writes> => {
    writes.clear();
    value = await edit(new Transaction(new Transaction(reader, unstored.writes), writes));
    return new Map();
  };
  await transact(run).catch(() => run(NOTHING_STORED));
  if (writes.size > 0) {
    unstored.edits.delete(subject);
    unstored.edits.set(subject, edit);
  }
  for (const [key, document] of writes) unstored.writes.set(key, document);
  publish(writes);
  storageError.set("unwritable");
  return value;
}

function storeOrKeep<Value>(edit: Edit<Value>, subject: unknown): Promise<Value> {
  return store(edit).catch(() => storeInMemory(edit, subject));
}

/**
 * Also used for reads. Never rejects on a storage error. Of failed edits with the same `subject`,
 * only the latest is retried.
 */
export function changeLibrary<Value>(edit: Edit<Value>, subject: unknown = edit): Promise<Value> {
  return enqueue(() => storeOrKeep(edit, subject));
}

/** For a change that must be stored whole or not happen at all. */
export function changeLibraryOrFail<Value>(edit: Edit<Value>): Promise<Value> {
  return enqueue(() => store(edit));
}

/** Listings are seldom missing, so the code that reads whole rounds is loaded only then. */
async function read(): Promise<LibraryReading> {
  const listed = await storeOrKeep(readLibrary, readLibrary);
  if (listed.isWhole) return listed;
  return import("./rebuild-listings.ts").then(
    ({ readWholeLibrary }) => storeOrKeep(readWholeLibrary, readLibrary),
    // Without a connection, the other rounds are still listed, and the next launch tries again.
    () => listed,
  );
}

/** Reloads from storage, picking up other tabs' changes. */
export function refreshLibrary(): Promise<Library> {
  return enqueue(async () => {
    const { contents, error } = await read();
    library.set(contents);
    if (error && storageError.value !== "unwritable") storageError.set(error);
    return contents;
  });
}

/** Applies writes to `library` without reloading it. */
function publish(writes: Writes): void {
  if (writes.size === 0) return;
  const written = (prefix: string) =>
    [...writes].filter(([key]) => key.startsWith(prefix)).map(([, document]) => document);
  function updated<Row>(rows: readonly Row[], { prefix, idOf, load }: Table<Row>): Row[] {
    const added = written(prefix).map(load);
    const untouched = rows.filter((row) => !writes.has(prefix + idOf(row)));
    return [...added.flatMap((row) => (row.ok ? [row.value] : [])), ...untouched];
  }
  const { rounds, progress, userFiles } = library.value;
  library.set({
    rounds: newestFirst([
      ...written(LISTINGS).filter(isListing),
      ...rounds.filter(({ id }) => !writes.has(LISTINGS + id)),
    ]),
    progress: updated(progress, RECORDS),
    userFiles: newestFirst(updated(userFiles, USER_FILES)),
  });
}
