/**
 * One IndexedDB store of documents by key. Documents carry their own versions, so the database's
 * never has to rise, and an old tab never blocks a new one.
 */

import { type IDBPDatabase, openDB } from "idb";

const STORE = "documents";

/** What to put under each key. Undefined deletes it. */
export type Writes = Map<string, unknown>;

export interface Reader {
  get(key: string): Promise<unknown>;
  /** Of the documents whose keys start with `prefix`. */
  keys(prefix: string): Promise<string[]>;
  entries(prefix: string): Promise<[key: string, document: unknown][]>;
}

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
 * Runs `decide` and applies the writes it returns, in one atomic transaction. `decide` may await
 * only the reader, or IndexedDB commits early.
 */
export async function transact(decide: (reader: Reader) => Promise<Writes>): Promise<void> {
  const transaction = await begin();
  const { store } = transaction;
  const range = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const keys = async (prefix: string) => (await store.getAllKeys(range(prefix))).map(String);
  const entries: Reader["entries"] = async (prefix) => {
    const [names, documents] = await Promise.all([keys(prefix), store.getAll(range(prefix))]);
    return names.map((key, index) => [key, documents[index]]);
  };
  const requests: Promise<unknown>[] = [transaction.done];
  try {
    for (const [key, value] of await decide({ get: (key) => store.get(key), keys, entries })) {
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
