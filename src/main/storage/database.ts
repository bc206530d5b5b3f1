/**
 * One IndexedDB store of documents by key. Documents carry their own versions, so the database's
 * never has to rise, and an old tab never blocks a new one.
 */

import { type IDBPDatabase, openDB } from "idb";

const STORE = "documents";

export type Documents = ReadonlyMap<string, unknown>;

/** What to put under each key. Undefined deletes it. */
export type Writes = Map<string, unknown>;

let connection: Promise<IDBPDatabase> | null = null;

async function tryToBegin() {
  try {
    connection ??= openDB("pocket-arcade", 1, {
      upgrade: (database) => void database.createObjectStore(STORE),
    });
    return (await connection).transaction(STORE, "readwrite");
  } catch (error) {
    connection = null;
    throw error;
  }
}

/** Safari closes connections in the background, so a second attempt opens a new one. */
function begin() {
  return tryToBegin().catch(tryToBegin);
}

/**
 * Reads the documents (all of them, or the one under `only`) and applies the writes that `decide`
 * returns, in one transaction: all are stored or none is, and no other tab can come between.
 */
export async function transact(
  decide: (documents: Documents) => Writes,
  only?: string,
): Promise<void> {
  const transaction = await begin();
  const { store } = transaction;
  const requests: Promise<unknown>[] = [transaction.done];
  try {
    const [keys, values] = await Promise.all([store.getAllKeys(only), store.getAll(only)]);
    const documents = new Map(keys.map((key, index) => [String(key), values[index]]));
    for (const [key, value] of decide(documents)) {
      requests.push(value === undefined ? store.delete(key) : store.put(value, key));
    }
  } catch (error) {
    // A write that throws does not end the transaction, which would keep the writes before it.
    void Promise.allSettled(requests);
    if (!transaction.error) transaction.abort();
    throw error;
  }
  await Promise.all(requests);
}
