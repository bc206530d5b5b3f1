/**
 * Settings, kept in localStorage so that the first screen need not wait for them. Every change
 * starts from what is stored now, so two tabs keep each other's changes.
 */

import { isNewer, loadDocument, toDocument } from "../../shared/formats/format.ts";
import { DEFAULT_SETTINGS, SETTINGS, type Settings } from "../../shared/formats/settings.ts";
import { Observable } from "../observable.ts";
import { parseJson } from "./local-storage.ts";
import { storageError } from "./storage-error.ts";

const KEY = "pocket-arcade.settings";
const DAMAGED_KEY = `${KEY}.damaged`;

/** The text that `settings` was last read from or written as. */
let lastText: string | null = null;
let storedIsNewer = false;

export const settings = new Observable(DEFAULT_SETTINGS);

/** A backup's settings, until the player has said whether to take them. */
export const offeredSettings = new Observable<Settings | null>(null);

export function updateSettings(edit: Partial<Settings> | ((now: Settings) => Partial<Settings>)) {
  reload();
  const changes = typeof edit === "function" ? edit(settings.value) : edit;
  settings.set({ ...settings.value, ...changes });
  if (storedIsNewer) return;
  attempt(() => {
    const text = JSON.stringify(toDocument(SETTINGS, settings.value));
    localStorage.setItem(KEY, text);
    lastText = text;
  });
}

/** Stored settings that could not be read, for the backup. */
export function unreadableSettings(): string[] {
  const damaged = attempt(() => localStorage.getItem(DAMAGED_KEY));
  return [damaged, storedIsNewer ? lastText : null].filter((text) => typeof text === "string");
}

export function loadSettings(): void {
  reload();
  addEventListener("storage", reload);
}

function reload(): void {
  const text = attempt(() => localStorage.getItem(KEY));
  if (!text || text === lastText) return;
  lastText = text;
  const loaded = loadDocument(SETTINGS, parseJson(text));
  storedIsNewer = isNewer(loaded);
  if (loaded.ok) {
    settings.set(loaded.value);
  } else {
    storageError.set(storedIsNewer ? "newer" : "damaged");
    if (!storedIsNewer) attempt(() => localStorage.setItem(DAMAGED_KEY, text));
  }
}

/** Where storage is denied, even naming `localStorage` throws. */
function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    storageError.set("unwritable");
    return undefined;
  }
}
