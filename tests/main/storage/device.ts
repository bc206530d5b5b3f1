/** A device's storage, and tabs that share it. */

import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";
import { writeBackup } from "../../../src/shared/formats/backup.ts";

function fakeLocalStorage() {
  const items = {};
  return Object.setPrototypeOf(items, {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => Object.assign(items, { [key]: value }),
    removeItem: (key) => delete items[key],
  });
}

/** From now on, tabs find nothing stored. */
export function newDevice(): void {
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("localStorage", fakeLocalStorage());
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("addEventListener", () => {});
}

/** Fresh modules on the same storage. Like the app, it begins by reading the library. */
export async function openTab() {
  vi.resetModules();
  const tab = {
    ...(await import("../../../src/main/storage/backup.ts")),
    ...(await import("../../../src/main/storage/database.ts")),
    ...(await import("../../../src/main/storage/library.ts")),
    ...(await import("../../../src/main/storage/records.ts")),
    ...(await import("../../../src/main/storage/rounds.ts")),
    ...(await import("../../../src/main/storage/settings.ts")),
    ...(await import("../../../src/main/storage/storage-error.ts")),
    ...(await import("../../../src/main/storage/user-files.ts")),
  };
  await (await import("../../../src/shared/text/sections.ts")).loadText();
  const writer = `tab${Math.random()}`;
  tab.loadSettings();
  await tab.refreshLibrary();
  return {
    ...tab,
    save: (round) => tab.saveRound(round, writer + round.id),
    finish: (round, extras = {}, next = undefined) => {
      const result = { ...round.replay.result, medals: [], details: null, ...extras };
      return tab.finishRound(round, writer + round.id, result, next);
    },
    load: (contents) => {
      const text = writeBackup({
        progress: [],
        rounds: [],
        userFiles: [],
        unreadable: [],
        ...contents,
      });
      return tab.importBackup(new File([text], "backup.json"));
    },
  };
}

export async function storedDocuments(): Promise<Record<string, unknown>> {
  vi.resetModules();
  const { transact } = await import("../../../src/main/storage/database.ts");
  let found = {};
  await transact(async (reader) => {
    found = Object.fromEntries(await reader.entries(""));
    return new Map();
  });
  return found;
}

export async function plant(documents: Record<string, unknown>): Promise<void> {
  vi.resetModules();
  const { transact } = await import("../../../src/main/storage/database.ts");
  await transact(async () => new Map(Object.entries(documents)));
}

/** What a new tab finds. */
export async function reopened() {
  return (await openTab()).library.value;
}

/** Browsers report a full disk either at once or by aborting the transaction later. */
export function failWrites(how: "throwing" | "aborting", onlyKey = /./) {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (
    this: IDBObjectStore,
    value,
    key,
  ) {
    if (!onlyKey.test(String(key))) return put.call(this, value, key);
    if (how === "throwing") throw new DOMException("Full", "QuotaExceededError");
    const request = put.call(this, value, key);
    request.addEventListener("success", () => this.transaction.abort());
    return request;
  });
}
