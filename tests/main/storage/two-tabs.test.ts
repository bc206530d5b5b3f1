import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { toDocument } from "../../../src/shared/formats/format.ts";
import { WORK } from "../../../src/shared/formats/work.ts";

const bot = { id: "a", kind: "bot", name: "Keen", text: "start" };
const lesson = { id: "lesson-1", kind: "lesson", name: "Lesson 1", text: "start" };

/** Fresh modules on the same storage, with an editor that hears nothing of other tabs. */
async function openTab(name: string, work = bot) {
  vi.resetModules();
  const works = await import("../../../src/main/storage/works.ts");
  const copy = { id: `copy-${name}`, kind: "bot", name };
  let shown = work.text;
  function type(text: string): void {
    works.autosaveWork({ ...work, text }, { text: shown, copy, isMadeOnEdit: work === lesson });
    shown = text;
  }
  return { ...works, type };
}

async function twoTabs(work = bot) {
  const tabs = [await openTab("one", work), await openTab("two", work)];
  if (work === bot) await tabs[0].saveWork(bot);
  return tabs;
}

/** Texts by name, once every timer has run. */
async function stored(...tabs) {
  vi.runAllTimers();
  for (const tab of tabs) await tab.refreshWorks();
  const works = await (await openTab("reader")).refreshWorks();
  expect(Object.keys(localStorage)).toEqual([]);
  return Object.fromEntries(works.map(({ name, text }) => [name, text]));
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
  await two.renameWork("a", "Sharp");
  one.type("edited");
  expect(await stored(one, two)).toEqual({ Sharp: "edited" });
  await two.renameWork("a", "Sharper");
  expect(await stored(one, two)).toEqual({ Sharper: "edited" });
});

test.each([bot, lesson])("two edits of one $kind are both kept", async (work) => {
  const [one, two] = await twoTabs(work);
  one.type("first");
  two.type("second");
  expect(await stored(one, two)).toEqual({ [work.name]: "first", two: "second" });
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
  await two.deleteWork("a");
  await one.renameWork("a", "Sharp");
  expect(await stored(one, two)).toEqual({});
  one.type("after");
  expect(await stored(one, two)).toEqual({ one: "after" });
});

test("typing goes on in the same bot when another tab has stored its draft", async () => {
  const [one, two] = await twoTabs();
  one.type("a");
  const storing = two.refreshWorks();
  one.type("ab");
  await storing;
  one.type("abc");
  expect(await stored(one, two)).toEqual({ Keen: "abc" });
});

test("a draft that the release left is stored", async () => {
  const draft = toDocument(WORK, { ...bot, savedAt: 1 });
  localStorage.setItem("pocket-arcade.draft.a", JSON.stringify(draft));
  expect(await stored()).toEqual({ Keen: "start" });
});
