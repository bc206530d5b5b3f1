import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { newDevice } from "./device.ts";

const bot = { id: "a", kind: "bot", name: "<b>Ада</b>", text: "this.left();" };

/** Fresh modules on the same storage. */
function openTab() {
  vi.resetModules();
  return import("../../../src/main/storage/user-files.ts");
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  newDevice();
});
afterEach(() => vi.useRealTimers());

test("an edit survives a tab that dies before it reaches the library", async () => {
  (await openTab()).autosaveUserFile(bot);
  vi.clearAllTimers();
  expect(await (await openTab()).refreshUserFiles()).toMatchObject([bot]);
  expect(Object.keys(localStorage)).toEqual([]);
});

test("an edit is kept where localStorage is refused", async () => {
  vi.stubGlobal("localStorage", undefined);
  const tab = await openTab();
  tab.autosaveUserFile(bot);
  await tab.refreshUserFiles();
  expect(await (await openTab()).findUserFile("bot", "a")).toMatchObject(bot);
});

test("the latest edit wins even when the clock was set back", async () => {
  const tab = await openTab();
  await tab.saveUserFile(bot);
  vi.setSystemTime(Date.now() - 60_000);
  await tab.saveUserFile({ ...bot, text: "this.up();" });
  expect(await (await openTab()).refreshUserFiles()).toMatchObject([{ text: "this.up();" }]);
});

test("a deleted work does not come back from its draft", async () => {
  const tab = await openTab();
  tab.autosaveUserFile(bot);
  await tab.deleteUserFile("a");
  vi.runAllTimers();
  expect(await (await openTab()).refreshUserFiles()).toEqual([]);
});
