/**
 * A write-ahead log for user files, in localStorage because synchronous writes survive a reload or
 * a crash. Each tab has its own keys, and any tab may commit another's drafts.
 */

import * as v from "valibot";
import { loadDocument, toDocument } from "../../shared/formats/format.ts";
import { USER_FILE } from "../../shared/formats/user-file.ts";
import { entriesUnder, parseJson, textsUnder, withLocalStorage } from "./local-storage.ts";
import { newId } from "./new-id.ts";
import { baseSchema, type Revision } from "./revisions.ts";

const DRAFT = "pocket-arcade.draft.";
const TAB = newId();

const extrasSchema = v.object({ base: v.optional(baseSchema) });

export interface StoredDraft {
  key: string;
  text: string;
}

/** Undefined if the browser refuses it. */
export function writeDraft({ userFile, base }: Revision): StoredDraft | undefined {
  const key = `${DRAFT}${userFile.id}.${TAB}`;
  const text = JSON.stringify({ ...toDocument(USER_FILE, userFile), base });
  return withLocalStorage((storage) => {
    storage.setItem(key, text);
    return { key, text };
  });
}

export function isStillThere({ key, text }: StoredDraft): boolean {
  return withLocalStorage((storage) => storage.getItem(key)) === text;
}

/** Does nothing if a newer draft has replaced it. */
export function removeDraft(draft: StoredDraft): void {
  if (isStillThere(draft)) withLocalStorage((storage) => storage.removeItem(draft.key));
}

/** The drafts of all tabs, oldest first. */
export function readDrafts(): (Revision & { draft: StoredDraft })[] {
  return entriesUnder(DRAFT)
    .flatMap(([key, text]) => {
      const revision = readRevision(text);
      return revision ? { ...revision, draft: { key, text } } : [];
    })
    .sort((one, other) => one.userFile.savedAt - other.userFile.savedAt);
}

/** Unreadable drafts are never deleted, and are included in backups. */
export function unreadableDrafts(): string[] {
  return textsUnder(DRAFT).filter((text) => !readRevision(text));
}

function readRevision(text: string): Revision | undefined {
  const document = parseJson(text);
  const userFile = loadDocument(USER_FILE, document);
  const extras = v.safeParse(extrasSchema, document);
  return userFile.ok && extras.success
    ? { userFile: userFile.value, base: extras.output.base }
    : undefined;
}
