/** What the browser has really stored, as opposed to what the screens show. */

import type { Progress } from "../../../src/shared/formats/progress.ts";
import type { SavedRound } from "../../../src/shared/formats/saved-round.ts";
import type { UserFile } from "../../../src/shared/formats/user-file.ts";
import type { Arcade } from "./arcade.ts";

export interface Stored {
  rounds: SavedRound[];
  progress: Progress[];
  userFiles: UserFile[];
  local: Record<string, string>;
}

export async function stored({ page }: Arcade): Promise<Stored> {
  return page.evaluate(async () => {
    const answer = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    // Opening a database that is not there would make an empty one, in the app's way.
    if ((await indexedDB.databases()).length === 0)
      return { rounds: [], progress: [], userFiles: [] };
    const database = await answer(indexedDB.open("pocket-arcade"));
    const all = await answer(database.transaction("documents").objectStore("documents").getAll());
    database.close();
    return {
      rounds: all.filter(({ format }) => format === "pocket-arcade-round"),
      progress: all.filter(({ format }) => format === "pocket-arcade-progress"),
      userFiles: all.filter(({ format }) => format === "pocket-arcade-work"),
      local: { ...localStorage },
    };
  });
}

/** The tick at which each suspended round was saved, the latest first. */
export async function suspendedTicks(arcade: Arcade): Promise<number[]> {
  return (await stored(arcade)).rounds
    .filter(({ shelf }) => shelf === "suspended")
    .sort((a, b) => b.savedAt - a.savedAt)
    .map(({ replay }) => replay.ticks);
}

/** Stores anything under new keys, behind the app's back. */
export function plant({ page }: Arcade, documents: Record<string, unknown>): Promise<unknown> {
  return page.evaluate(async (documents) => {
    const opening = indexedDB.open("pocket-arcade");
    await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
    const transaction = opening.result.transaction("documents", "readwrite");
    const store = transaction.objectStore("documents");
    for (const [key, document] of Object.entries(documents)) store.add(document, key);
    await new Promise((oncomplete) => Object.assign(transaction, { oncomplete }));
    opening.result.close();
  }, documents);
}

/** Throws away everything that the site has stored, as a browser short of space does. */
export async function evict({ page }: Arcade): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await devTools.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
}

/** Until the page is reloaded, each write is accepted and then fails, as on a full disk. */
export function fillDisk({ page }: Arcade): Promise<void> {
  return page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...parameters) {
      const request = put.apply(this, parameters);
      request.addEventListener("success", () => this.transaction.abort());
      return request;
    };
  });
}
