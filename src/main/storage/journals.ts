/**
 * A page that is closing cannot wait for the worker or for IndexedDB. So a round's input goes into
 * localStorage, which is synchronous, and stays there until a save holds it.
 */

import { loadDocument, toDocument } from "../../shared/formats/format.ts";
import { JOURNAL, type Journal } from "../../shared/formats/journal.ts";
import { parseJson, textsUnder, withLocalStorage } from "./local-storage.ts";

const PREFIX = "pocket-arcade.journal.";

export function writeJournal(journal: Journal): void {
  const text = JSON.stringify(toDocument(JOURNAL, journal));
  withLocalStorage((storage) => storage.setItem(PREFIX + journal.writer, text));
}

export function removeJournal(writer: string): void {
  withLocalStorage((storage) => storage.removeItem(PREFIX + writer));
}

export function readJournals(): Journal[] {
  return textsUnder(PREFIX).flatMap((text) => {
    const loaded = loadDocument(JOURNAL, parseJson(text));
    return loaded.ok ? [loaded.value] : [];
  });
}

export function hasJournals(): boolean {
  return textsUnder(PREFIX).length > 0;
}
