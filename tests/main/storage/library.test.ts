import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Documents } from "../../../src/main/storage/database.ts";
import type { Holdings } from "../../../src/main/storage/holdings.ts";
import { withoutRound, withProgress, withRound } from "../../../src/main/storage/shelves.ts";
import { roundToDocument } from "../../../src/shared/formats/saved-round.ts";
import { idsOf, record, round } from "./samples.ts";

/** Fresh modules on the same database. */
async function openTab() {
  vi.resetModules();
  return {
    ...(await import("../../../src/main/storage/library.ts")),
    ...(await import("../../../src/main/storage/suspend.ts")),
    ...(await import("../../../src/main/storage/database.ts")),
    ...(await import("../../../src/main/storage/trouble.ts")),
  };
}

async function storedDocuments(): Promise<Documents> {
  let found: Documents = new Map();
  await (await openTab()).transact((documents) => {
    found = documents;
    return new Map();
  });
  return found;
}

/** Browsers report a full disk either at once or by aborting the transaction later. */
function failWrites(how: "throwing" | "aborting", onlyKey = /./) {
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

const suspended = (ticks: number) => round("live", "suspended", ticks, { ticks });

function finish(holdings: Holdings): Holdings {
  const shelved = withRound(withoutRound(holdings, "live"), round("done", "played", 999));
  return withProgress(shelved, record({ won: true }));
}

beforeEach(() => void vi.stubGlobal("indexedDB", new IDBFactory()));
afterEach(() => void vi.restoreAllMocks());

test("saves are stored in the order in which they were made", async () => {
  const tab = await openTab();
  await Promise.all([180, 360, 540].map((ticks) => tab.saveSuspended(suspended(ticks))));
  expect(tab.library.value.rounds).toEqual([suspended(540)]);
  expect((await (await openTab()).refreshLibrary()).rounds).toEqual([suspended(540)]);
});

test("two tabs that save at once keep each other's rounds and progress", async () => {
  const [first, second] = [await openTab(), await openTab()];
  await Promise.all([
    first.saveSuspended(round("first", "suspended", 1)),
    second.saveSuspended(round("second", "suspended", 2)),
    first.changeLibrary("a", (now) => withProgress(now, record({ won: true, score: 1 }))),
    second.changeLibrary("b", (now) => withProgress(now, record({ score: 9 }))),
  ]);
  const { rounds, progress } = await first.refreshLibrary();
  expect(idsOf(rounds)).toEqual(["second", "first"]);
  expect(progress).toEqual([record({ won: true, score: 9 })]);
});

test("a round that another tab crowded out returns when it is saved again", async () => {
  const [first, second] = [await openTab(), await openTab()];
  await first.saveSuspended(suspended(1));
  for (const at of [2, 3, 4]) await second.saveSuspended(round(`other${at}`, "suspended", at));
  await first.saveSuspended(suspended(5));
  const waiting = (await second.refreshLibrary()).rounds.filter((one) => one.shelf === "suspended");
  expect(idsOf(waiting)).toEqual(["live", "other4", "other3"]);
});

for (const how of ["throwing", "aborting"] as const) {
  test(`a write that fails by ${how} leaves the previous save whole, and is tried again`, async () => {
    const tab = await openTab();
    await tab.saveSuspended(suspended(180));
    const before = await storedDocuments();

    const failure = failWrites(how);
    await tab.saveSuspended(suspended(360));
    expect(await storedDocuments()).toEqual(before);
    expect(tab.storageTrouble.value).toBe("unwritable");
    expect(tab.library.value.rounds).toEqual([suspended(360)]);

    failure.mockRestore();
    await tab.refreshLibrary();
    expect(tab.storageTrouble.value).toBeNull();
    expect((await (await openTab()).refreshLibrary()).rounds).toEqual([suspended(360)]);
  });

  test(`a change whose last write fails by ${how} stores none of its writes`, async () => {
    const tab = await openTab();
    await tab.saveSuspended(suspended(180));
    const before = await storedDocuments();
    failWrites(how, /^progress/);
    await tab.changeLibrary("live", finish);
    expect(await storedDocuments()).toEqual(before);
  });

  test(`a change that must be whole shows nowhere if it fails by ${how}`, async () => {
    const tab = await openTab();
    const failure = failWrites(how);
    await expect(tab.changeLibraryOrFail(finish)).rejects.toThrow();
    failure.mockRestore();
    expect(await tab.refreshLibrary()).toMatchObject({ rounds: [], progress: [] });
  });
}

test("a refused save does not come back once its round has ended", async () => {
  const tab = await openTab();
  const failure = failWrites("throwing");
  await tab.saveSuspended(suspended(180));
  failure.mockRestore();
  await tab.changeLibrary("live", finish);
  expect(idsOf((await tab.refreshLibrary()).rounds)).toEqual(["done"]);
});

test("with storage denied, rounds last as long as the tab", async () => {
  vi.stubGlobal("indexedDB", undefined);
  const tab = await openTab();
  await tab.saveSuspended(suspended(180));
  expect((await tab.refreshLibrary()).rounds).toEqual([suspended(180)]);
  expect(tab.storageTrouble.value).toBe("unwritable");
});

test("a connection that the browser has closed costs no save", async () => {
  const tab = await openTab();
  const transactions = vi.spyOn(IDBDatabase.prototype, "transaction");
  await tab.refreshLibrary();
  (transactions.mock.contexts[0] as IDBDatabase).close();
  await tab.changeLibrary("live", finish);
  expect(tab.storageTrouble.value).toBeNull();
  expect((await storedDocuments()).has("round/done")).toBe(true);
});

test("a damaged record is reported, and is still there after its place is taken", async () => {
  const tab = await openTab();
  await tab.transact(() => new Map([["round/live", "damaged"]]));
  await tab.refreshLibrary();
  expect(tab.storageTrouble.value).toBe("damaged");
  await tab.saveSuspended(suspended(180));
  const { rounds, unreadable } = await tab.refreshLibrary();
  expect(rounds).toEqual([suspended(180)]);
  expect([...unreadable.values()]).toEqual([{ document: "damaged", isNewer: false }]);
});

test("a record from a newer version is reported, and is never touched", async () => {
  const tab = await openTab();
  const newer = new Map([["round/live", { ...roundToDocument(suspended(1)), version: 99 }]]);
  await tab.transact(() => newer);
  await tab.refreshLibrary();
  expect(tab.storageTrouble.value).toBe("newer");
  await tab.saveSuspended(suspended(180));
  await tab.changeLibrary("live", (now) => withoutRound(now, "live"));
  expect(await storedDocuments()).toEqual(newer);
});
