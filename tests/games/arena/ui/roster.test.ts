import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { beforeEach, expect, test, vi } from "vitest";

const CODE = "this.fire();";

async function openApp() {
  vi.resetModules();
  const userFiles = await import("../../../../src/main/storage/user-files.ts");
  const roster = await import("../../../../src/games/arena/ui/workshop/roster.ts");
  await (await import("../../../../src/shared/text/sections.ts")).loadText();
  const names = async () =>
    roster
      .ownBots(await userFiles.refreshUserFiles())
      .map(({ name }) => name)
      .toSorted();
  return { ...userFiles, ...roster, names };
}

beforeEach(() => void vi.stubGlobal("indexedDB", new IDBFactory()));

test.each([
  ["Keen", "Keen"],
  ["Ace", "Ace 2"],
  [" Keen ", "Keen"],
  ["", "Unnamed"],
  ["n".repeat(60), "n".repeat(40)],
])("a bot named %j that arrives three times is kept once", async (name, kept) => {
  const app = await openApp();
  for (const isNew of [true, false, false]) {
    expect(await app.receiveBot({ name, source: CODE })).toMatchObject({ name: kept, isNew });
  }
  expect(await app.names()).toEqual([kept]);
});

test("a different bot of the same name is kept beside the first, once", async () => {
  const app = await openApp();
  const name = "n".repeat(40);
  for (const source of [CODE, "this.up();", CODE, "this.up();"])
    await app.receiveBot({ name, source });
  expect(await app.names()).toEqual([`${"n".repeat(38)} 2`, name]);
});

test("a bot is known again after a rename, and the same code under a new name is a new bot", async () => {
  const app = await openApp();
  const { id } = await app.receiveBot({ name: "Keen", source: CODE });
  await app.saveUserFile(app.asUserFile({ id, name: "Mine", source: CODE }));
  await app.receiveBot({ name: "Keen", source: CODE });
  await app.receiveBot({ name: "Twin", source: CODE });
  expect(await app.names()).toEqual(["Mine", "Twin"]);
});

test("a bot that the release numbered is known again", async () => {
  const app = await openApp();
  await app.saveUserFile(app.asUserFile({ id: "a-frog", name: "Ace 2", source: CODE }));
  expect(await app.receiveBot({ name: "Ace", source: CODE })).toMatchObject({ id: "a-frog" });
});

test("stored bots of one name are listed apart, whichever was edited last", async () => {
  const { ownBots } = await openApp();
  const userFiles = ["a", "b"].map((id) => ({
    id,
    kind: "bot",
    name: "Keen",
    text: id,
    savedAt: 1,
  }));
  expect(ownBots(userFiles).map(({ name }) => name)).toEqual(["Keen", "Keen 2"]);
  expect(ownBots(userFiles.toReversed()).map(({ name }) => name)).toEqual(["Keen 2", "Keen"]);
});
