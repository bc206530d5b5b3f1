import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { roundToDocument } from "../../../src/shared/formats/saved-round.ts";
import { failWrites, newDevice, openTab, plant, reopened, storedDocuments } from "./device.ts";
import { idsOf, lost, record, round, won } from "./samples.ts";

beforeEach(newDevice);
afterEach(() => void vi.restoreAllMocks());

test("saves are stored in the order in which they were made", async () => {
  const tab = await openTab();
  await Promise.all(["l", "lr", "lru"].map((moves) => tab.save(round("live", moves))));
  expect(tab.library.value.rounds).toMatchObject([{ id: "live", ticks: 3 }]);
  expect(await (await openTab()).findRound("live")).toEqual(round("live", "lru"));
});

test("two tabs that save at once keep each other's rounds and progress", async () => {
  const [first, second] = [await openTab(), await openTab()];
  await Promise.all([
    first.finish(round("first", "l", won(1)), { medals: ["victory"] }),
    second.finish(round("second", "rr", won(9))),
  ]);
  const { rounds, progress } = await first.refreshLibrary();
  expect(idsOf(rounds)).toEqual(["second", "first"]);
  expect(progress).toEqual([record({ won: true, score: 9, medals: ["victory"] })]);
});

test("opening the library and saving read no other round's replay", async () => {
  const rounds = Array.from({ length: 50 }, (_, seed) =>
    round(`old${seed}`, "l", { seed, ...lost() }),
  );
  await (await openTab()).load({ rounds });
  const reads = (["get", "getAll"] as const).map((read) =>
    vi.spyOn(IDBObjectStore.prototype, read),
  );
  const tab = await openTab();
  await tab.save(round("live"));
  const keys = reads.flatMap(({ mock }) => mock.calls.map(([key]) => key.lower ?? key));
  expect(keys.filter((key) => key.startsWith("round/"))).toEqual(["round/live"]);
  expect(tab.library.value.rounds).toHaveLength(51);
});

test("listings follow rounds that an older version adds or deletes", async () => {
  await (await openTab()).save(round("gone"));
  await plant({ "round/gone": undefined, "round/new": roundToDocument(round("new")) });
  expect(idsOf((await reopened()).rounds)).toEqual(["new"]);
  expect(Object.keys(await storedDocuments())).toEqual(["round/new", "summary/new"]);
});

for (const how of ["throwing", "aborting"] as const) {
  test(`a write that fails by ${how} leaves the previous save whole, and is tried again`, async () => {
    const tab = await openTab();
    await tab.save(round("live", "l"));
    const before = await storedDocuments();

    const failure = failWrites(how);
    await tab.save(round("live", "lr"));
    expect(await storedDocuments()).toEqual(before);
    expect(tab.storageError.value).toBe("unwritable");
    expect((await tab.refreshLibrary()).rounds).toMatchObject([{ ticks: 2 }]);
    expect(await tab.findRound("live")).toEqual(round("live", "lr"));

    failure.mockRestore();
    await tab.refreshLibrary();
    expect(tab.storageError.value).toBeNull();
    expect(await (await openTab()).findRound("live")).toEqual(round("live", "lr"));
  });

  test(`a change of which one write fails by ${how} stores none of its writes`, async () => {
    const tab = await openTab();
    await tab.save(round("live"));
    const before = await storedDocuments();
    failWrites(how, /^summary/);
    await tab.finish(round("live", "lr", won()));
    expect(await storedDocuments()).toEqual(before);
  });

  test(`a backup shows nowhere if storing it fails by ${how}`, async () => {
    const tab = await openTab();
    const failure = failWrites(how);
    await expect(tab.load({ rounds: [round("one")], progress: [record()] })).rejects.toThrow();
    failure.mockRestore();
    expect(await tab.refreshLibrary()).toMatchObject({ rounds: [], progress: [] });
  });
}

test("a refused result is stored later, with its deaths counted once", async () => {
  const tab = await openTab();
  const failure = failWrites("throwing");
  await tab.save(round("live"));
  await tab.finish(round("live", "lr", lost()), { totals: { deaths: 1 } });
  await tab.updateRound("live", { isPinned: true });
  failure.mockRestore();
  await tab.refreshLibrary();
  expect(await reopened()).toMatchObject({
    rounds: [{ id: "live", shelf: "played", isPinned: true }],
    progress: [{ totals: { deaths: 1 } }],
  });
});

test("replays can be deleted from a full disk", async () => {
  const tab = await openTab();
  await tab.finish(round("old", "l", lost()));
  failWrites("aborting");
  await tab.save(round("live"));
  await tab.deleteRounds(tab.library.value.rounds.filter(({ id }) => id === "old"));
  expect(await storedDocuments()).not.toHaveProperty("round/old");
});

test("with storage denied, rounds last as long as the tab", async () => {
  vi.stubGlobal("indexedDB", undefined);
  const tab = await openTab();
  await tab.save(round("live"));
  expect(idsOf((await tab.refreshLibrary()).rounds)).toEqual(["live"]);
  expect(await tab.findRound("live")).toEqual(round("live"));
  expect(tab.storageError.value).toBe("unwritable");
});

test("a connection that the browser has closed costs no save", async () => {
  const transactions = vi.spyOn(IDBDatabase.prototype, "transaction");
  const tab = await openTab();
  (transactions.mock.contexts[0] as IDBDatabase).close();
  await tab.save(round("live"));
  expect(tab.storageError.value).toBeNull();
  expect(await storedDocuments()).toHaveProperty("round/live");
});

test.each([null, 7, "text", [], {}, { ...roundToDocument(round("live")), replay: {} }])(
  "a damaged record is reported, and is set aside when its place is taken: %j",
  async (damaged) => {
    await plant({ "round/live": damaged });
    const tab = await openTab();
    expect(tab.storageError.value).toBe("damaged");
    await tab.save(round("live"));
    expect(await tab.findRound("live")).toEqual(round("live"));
    const aside = Object.entries(await storedDocuments()).filter(([key]) => /^damaged/.test(key));
    expect(aside.map(([, document]) => document)).toEqual([damaged]);
  },
);

test("a record from a newer version is reported, and is never touched", async () => {
  const document = roundToDocument(round("live"));
  for (const changes of [{ version: 99 }, { replay: { ...document.replay, version: 99 } }]) {
    const newer = { "round/live": { ...document, ...changes } };
    await plant(newer);
    const tab = await openTab();
    expect(tab.storageError.value).toBe("newer");
    await tab.save(round("live", "lr"));
    expect(await storedDocuments()).toEqual(newer);
  }
});
