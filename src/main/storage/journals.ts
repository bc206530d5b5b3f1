/**
 * A page that is closing cannot wait for the worker or for IndexedDB. So a round's input goes into
 * localStorage, which is synchronous, and stays there until a save holds it.
 */

import { loadDocument, toDocument } from "../../shared/formats/format.ts";
import { JOURNAL, type Journal } from "../../shared/formats/journal.ts";
import { JOURNAL_PREFIX, parseJson, textsUnder, withLocalStorage } from "./local-storage.ts";

export function writeJournal(journal: Journal): void {
  const text = JSON.stringify(toDocument(JOURNAL, journal));
  withLocalStorage((storage) => storage.setItem(JOURNAL_PREFIX + journal.writer, text));
}

export function removeJournal(writer: string): void {
  withLocalStorage((storage) => storage.removeItem(JOURNAL_PREFIX + writer));
}

export function readJournals(): Journal[] {
  return textsUnder(JOURNAL_PREFIX).flatMap((text) => {
    const loaded = loadDocument(JOURNAL, parseJson(text));
    return loaded.ok ? [loaded.value] : [];
  });
}
