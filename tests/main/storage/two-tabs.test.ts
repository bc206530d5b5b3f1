import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { toDocument } from "../../../src/shared/formats/format.ts";
import { USER_FILE } from "../../../src/shared/formats/user-file.ts";

const bot = { id: "a", kind: "bot", name: "Keen", text: "start" };
const lesson = { id: "lesson-1", kind: "lesson", name: "Lesson 1", text: "start" };

/** Fresh modules on the same storage, with an editor that hears nothing of other tabs. */
async function openTab(name: string, userFile = bot) {
  vi.resetModules();
  const userFiles = await import("../../../src/main/storage/user-files.ts");
  const copy = { id: `copy-${name}`, kind: "bot", name };
  let shown = userFile.text;
  function type(text: string): void {
    userFiles.autosaveUserFile(
      { ...userFile, text },
      { text: shown, copy, isMadeOnEdit: userFile === lesson },
    );
    shown = text;
  }
  return { ...userFiles, type };
}

async function twoTabs(userFile = bot) {
  const tabs = [await openTab("one", userFile), await openTab("two", userFile)];
  if (userFile === bot) await tabs[0].saveUserFile(bot);
  return tabs;
}

/** Texts by name, once every timer has run. */
async function stored(...tabs) {
  vi.runAllTimers();
  for (const tab of tabs) await tab.refreshUserFiles();
  const userFiles = await (await openTab("reader")).refreshUserFiles();
  expect(Object.keys(localStorage)).toEqual([]);
  return Object.fromEntries(userFiles.map(({ name, text }) => [name, text]));
}

beforeEach(() => {
  const items = {};
  Object.setPrototypeOf(items, {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => Object.assign(items, { [key]: value }),
    removeItem: (key) => delete items[key],
  });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("localStorage", items);
});
afterEach(() => vi.useRealTimers());

test("an edit leaves another tab's rename, and a rename its edit", async () => {
  const [one, two] = await twoTabs();
  await two.renameUserFile("a", "Sharp");
  one.type("edited");
  expect(await stored(one, two)).toEqual({ Sharp: "edited" });
  await two.renameUserFile("a", "Sharper");
  expect(await stored(one, two)).toEqual({ Sharper: "edited" });
});

test.each([bot, lesson])("two edits of one $kind are both kept", async (userFile) => {
  const [one, two] = await twoTabs(userFile);
  one.type("first");
  two.type("second");
  expect(await stored(one, two)).toEqual({ [userFile.name]: "first", two: "second" });
});

test("edits from two tabs that both die are both kept", async () => {
  const [one, two] = await twoTabs();
  one.type("first");
  vi.advanceTimersByTime(1);
  two.type("second");
  vi.clearAllTimers();
  expect(await stored()).toEqual({ Keen: "first", two: "second" });
});

test("a deleted bot stays deleted, and only what is typed afterwards is kept", async () => {
  const [one, two] = await twoTabs();
  one.type("before");
  await two.deleteUserFile("a");
  await one.renameUserFile("a", "Sharp");
  expect(await stored(one, two)).toEqual({});
  one.type("after");
  expect(await stored(one, two)).toEqual({ one: "after" });
});

test("typing goes on in the same bot when another tab has stored its draft", async () => {
  const [one, two] = await twoTabs();
  one.type("a");
  const storing = two.refreshUserFiles();
  one.type("ab");
  await storing;
  one.type("abc");
  expect(await stored(one, two)).toEqual({ Keen: "abc" });
});

test("a draft that the release left is stored", async () => {
  const draft = toDocument(USER_FILE, { ...bot, savedAt: 1 });
  localStorage.setItem("pocket-arcade.draft.a", JSON.stringify(draft));
  expect(await stored()).toEqual({ Keen: "start" });
});
