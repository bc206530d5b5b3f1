import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { readBackup, writeBackup } from "../../../src/shared/formats/backup.ts";
import { MAX_NESTING } from "../../../src/shared/formats/file.ts";
import { DEFAULT_SETTINGS } from "../../../src/shared/formats/settings.ts";
import { newDevice, openTab, plant, reopened, storedDocuments } from "./device.ts";
import { idsOf, lost, record, round, SETUP, won } from "./samples.ts";

beforeEach(newDevice);

const dated = (savedAt, one) => ({ ...one, savedAt });
const ticksOf = ({ rounds }) => rounds.map(({ ticks }) => ticks).sort();
const bot = (text, savedAt, kind = "bot") => ({ id: "a", kind, name: "Ada", text, savedAt });

test("of two saves of a round the further is kept, whatever their dates", async () => {
  const tab = await openTab();
  await tab.save(dated(1, round("ahead", "lll")));
  await tab.save(dated(9, round("behind", "r", { seed: 8 })));
  await tab.load({
    rounds: [dated(9, round("ahead", "l")), dated(1, round("behind", "rr", { seed: 8 }))],
  });
  expect(ticksOf(await reopened())).toEqual([2, 3]);
});

test("a round that went two ways is kept both ways, once", async () => {
  const tab = await openTab();
  await tab.save(round("run", "lll"));
  await tab.load({ rounds: [round("run", "lr")] });
  await tab.load({ rounds: [round("run", "lr")] });
  expect(ticksOf(await reopened())).toEqual([2, 3]);
  await tab.load({ rounds: [round("run", "lrrr")] });
  expect(ticksOf(await reopened())).toEqual([3, 4]);
});

test.each(["run", "played-under-another-id"])(
  "a round finished as %s does not come back from an old backup",
  async (id) => {
    const tab = await openTab();
    await tab.finish(round(id, "lrr", won()));
    await tab.load({ rounds: [dated(99, round("run", "lr"))] });
    expect((await reopened()).rounds).toMatchObject([{ id, shelf: "played" }]);
  },
);

test("a deleted replay comes back from a backup as a replay, but never as unfinished", async () => {
  const tab = await openTab();
  await tab.finish(round("run", "lrr", won()));
  await tab.deleteRounds(tab.library.value.rounds);
  await tab.load({ rounds: [round("run", "lr")] });
  expect((await reopened()).rounds).toEqual([]);
  await tab.load({ rounds: [round("run", "lrr", won())] });
  expect(idsOf((await reopened()).rounds)).toEqual(["run"]);
});

test("progress keeps the best of both", async () => {
  const tab = await openTab();
  await tab.finish(round("run", "l", won(500)));
  await tab.load({ progress: [record({ won: true, medals: ["fortress"] }), record({ level: 2 })] });
  expect((await reopened()).progress).toEqual([
    record({ won: true, score: 500, medals: ["fortress"] }),
    record({ level: 2 }),
  ]);
});

test.each([
  ["bot", "old", "new"],
  ["bot", "new", "old"],
  ["lesson", "old", "new"],
])("two versions of a %s are both kept, once: %s and then %s", async (kind, ...order) => {
  const tab = await openTab();
  for (const text of [...order, ...order]) {
    await tab.load({ userFiles: [bot(text, text === "old" ? 1 : 2, kind)] });
  }
  expect((await reopened()).userFiles).toMatchObject([
    { id: "a", kind, name: "Ada", text: "new" },
    { kind: "bot", name: "Ada (earlier)", text: "old" },
  ]);
});

test("settings are taken on a device that has none of its own, and otherwise only offered", async () => {
  const tab = await openTab();
  tab.updateSettings({ hintsLearned: ["move"] });
  await tab.load({ settings: { ...DEFAULT_SETTINGS, muted: true, hintsLearned: ["fire"] } });
  expect(tab.settings.value).toMatchObject({ muted: true, hintsLearned: ["move", "fire"] });
  expect(tab.offeredSettings.value).toBeNull();

  await tab.load({ settings: { ...DEFAULT_SETTINGS, leftHanded: true } });
  expect(tab.settings.value).toMatchObject({ muted: true, leftHanded: false });
  expect(tab.offeredSettings.value).toMatchObject({ muted: false, leftHanded: true });
});

test("a backup of over 32 MB and 10,000 user files is read", () => {
  const userFiles = Array.from({ length: 10_001 }, (_, id) => ({
    ...bot("x".repeat(3400), 1),
    id: `w${id}`,
  }));
  const text = writeBackup({ progress: [], rounds: [], userFiles, unreadable: [] });
  expect(text.length).toBeGreaterThan(32_000_000);
  expect(readBackup(text).value.userFiles).toHaveLength(userFiles.length);
});

const nested = (depth) => (depth === 0 ? 1 : { deeper: nested(depth - 1) });
const anyText = (maxLength) => fc.string({ unit: "binary", maxLength: maxLength / 2 });

const anyRound = fc.record({
  moves: fc.stringMatching(/^[lru]{0,6}$/),
  game: fc.constantFrom("tanks", "woods", "chess"),
  name: fc.oneof(anyText(16), fc.constant("\ud83d")),
  // As deep as a replay's file may nest, under the replay and its setup.
  extra: fc.oneof(fc.jsonValue({ maxDepth: 4 }), fc.constant(nested(MAX_NESTING - 2))),
  ending: fc.constantFrom({}, won(), lost()),
  isPinned: fc.boolean(),
});

const anyDevice = fc.record({
  rounds: fc.array(anyRound, { maxLength: 5 }),
  userFiles: fc.array(fc.record({ name: anyText(40), text: anyText(200) }), { maxLength: 3 }),
  damaged: fc.array(fc.oneof(fc.jsonValue(), fc.constant(nested(100))), { maxLength: 2 }),
});

test("whatever a device saves, another loads whole, and loading it again changes nothing", async () => {
  const property = fc.asyncProperty(anyDevice, async ({ rounds, userFiles, damaged }) => {
    newDevice();
    await plant(Object.fromEntries(damaged.map((one, index) => [`work/torn${index}`, one])));
    const tab = await openTab();
    for (const [seed, { moves, game, name, extra, ending, isPinned }] of rounds.entries()) {
      const config = { game, seed, setup: { ...SETUP, extra }, seats: [{ name, computer: false }] };
      const one = round(`round${seed}`, moves, { ...config, ...ending });
      await (one.replay.result ? tab.finish(one) : tab.save(one));
      await tab.updateRound(one.id, { isPinned });
    }
    for (const [id, userFile] of userFiles.entries())
      await tab.saveUserFile({ ...userFile, id: `w${id}`, kind: "bot" });
    const file = await tab.exportBackup();
    const contents = async (backup) => {
      const { checksum: _, unreadable, ...rest } = JSON.parse(await backup.text());
      return { ...rest, unreadable: unreadable.sort() };
    };

    newDevice();
    const other = await openTab();
    await other.importBackup(file);
    expect(await contents(await other.exportBackup())).toEqual(await contents(file));
    const once = await storedDocuments();
    await other.importBackup(file);
    expect(await storedDocuments()).toEqual(once);
    await tab.importBackup(file);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("a level that was waiting does not come back once it has been started afresh", async () => {
  const tab = await openTab();
  await tab.save(round("afresh", "lll", { seed: 8 }));
  await tab.load({ rounds: [round("waiting", "")] });
  expect(idsOf((await reopened()).rounds)).toEqual(["afresh"]);
});
