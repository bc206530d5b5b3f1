import { beforeEach, expect, test, vi } from "vitest";
import { toDocument } from "../../../src/shared/formats/format.ts";
import { DEFAULT_SETTINGS, SETTINGS } from "../../../src/shared/formats/settings.ts";

const KEY = "pocket-arcade.settings";

let items: Map<string, string>;
let isFull: boolean;

/** Fresh modules on the same storage. */
async function openTab() {
  vi.resetModules();
  const window = new EventTarget();
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  const store = await import("../../../src/main/storage/settings.ts");
  store.loadSettings();
  return { ...store, ...(await import("../../../src/main/storage/storage-error.ts")), window };
}

function documentWith(changes: object): string {
  return JSON.stringify({ ...toDocument(SETTINGS, DEFAULT_SETTINGS), ...changes });
}

beforeEach(() => {
  items = new Map();
  isFull = false;
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => items.get(key) ?? null,
    setItem(key: string, text: string) {
      if (isFull) throw new DOMException("Full", "QuotaExceededError");
      items.set(key, text);
    },
  });
});

test("a first visit has the defaults, and a change is there at the next", async () => {
  const tab = await openTab();
  expect(tab.settings.value).toEqual(DEFAULT_SETTINGS);
  tab.updateSettings({ musicVolume: 35 });
  const next = await openTab();
  expect(next.settings.value).toEqual({ ...DEFAULT_SETTINGS, musicVolume: 35 });
  expect(next.storageError.value).toBeNull();
});

test("two tabs keep each other's changes, even before they hear of them", async () => {
  const [first, second] = [await openTab(), await openTab()];
  first.updateSettings({ muted: true });
  second.updateSettings({ leftHanded: true });
  first.window.dispatchEvent(new Event("storage"));
  for (const tab of [first, second]) {
    expect(tab.settings.value).toMatchObject({ muted: true, leftHanded: true });
  }
});

test.each([
  ["cut short", documentWith({}).slice(0, 50)],
  ["out of range", documentWith({ stickSize: 5000 })],
  ["not a document", "[]"],
])("settings that are %s give way to the defaults, and are kept for export", async (_, text) => {
  items.set(KEY, text);
  const tab = await openTab();
  expect(tab.settings.value).toEqual(DEFAULT_SETTINGS);
  expect(tab.storageError.value).toBe("damaged");
  tab.updateSettings({ muted: true });
  const next = await openTab();
  expect(next.settings.value.muted).toBe(true);
  expect(next.unreadableSettings()).toEqual([text]);
});

test("settings from a newer version are left as they are, and changes last for the visit", async () => {
  const text = documentWith({ version: 99 });
  items.set(KEY, text);
  const tab = await openTab();
  tab.updateSettings({ muted: true });
  expect(tab.settings.value.muted).toBe(true);
  expect(tab.storageError.value).toBe("newer");
  expect(items).toEqual(new Map([[KEY, text]]));
  expect(tab.unreadableSettings()).toEqual([text]);
});

test("a change that cannot be stored still applies, and is stored with the next", async () => {
  const tab = await openTab();
  tab.updateSettings({ musicVolume: 35 });
  isFull = true;
  tab.updateSettings({ muted: true });
  expect(tab.storageError.value).toBe("unwritable");
  expect((await openTab()).settings.value).toMatchObject({ musicVolume: 35, muted: false });
  isFull = false;
  tab.updateSettings({ leftHanded: true });
  expect((await openTab()).settings.value).toMatchObject({ muted: true, leftHanded: true });
});

test("with storage denied, settings work and the error is reported", async () => {
  vi.stubGlobal("localStorage", undefined);
  const tab = await openTab();
  tab.updateSettings({ muted: true });
  expect(tab.settings.value.muted).toBe(true);
  expect(tab.storageError.value).toBe("unwritable");
  expect(tab.unreadableSettings()).toEqual([]);
});
