/**
 * Conflict detection for user files. Each edit records the text it was based on. If another tab has
 * since changed or deleted the file, the edit is stored as a copy.
 */

import * as v from "valibot";
import { idSchema, text } from "../../shared/formats/schemas.ts";
import { MAX_USER_FILE_NAME_LENGTH, type UserFile } from "../../shared/formats/user-file.ts";
import { hashText } from "../../shared/hash.ts";
import { storageError } from "./storage-error.ts";

/** Enough for the keystrokes that are made while one write is under way. */
const MAX_ANCESTORS = 200;

export const baseSchema = v.object({
  /** Hashes of the text when the edits began, and after each. Any of them may have been stored. */
  ancestors: v.array(v.number()),
  copy: v.object({ id: idSchema, kind: text(24), name: text(MAX_USER_FILE_NAME_LENGTH) }),
  isMadeOnEdit: v.boolean(),
});

type Base = v.InferOutput<typeof baseSchema>;

export interface Revision {
  userFile: UserFile;
  /** Without a base, the last write wins. */
  base?: Base;
}

export interface Origin {
  /** The text that this tab had before the edit. */
  text: string;
  /** The id, kind and name to use on a conflict. */
  copy: Base["copy"];
  /** The file is created by its first edit, so a missing file does not mean a deleted one. */
  isMadeOnEdit: boolean;
}

/** `earlier` is the base of this tab's edits that are not stored yet. */
export function baseOf({ text, copy, isMadeOnEdit }: Origin, earlier?: Base): Base {
  const ancestors = [...(earlier?.ancestors ?? []), hashText(text)];
  if (ancestors.length > MAX_ANCESTORS) ancestors.splice(1, 1);
  // While storage refuses writes, a missing file may never have been stored.
  return { ancestors, copy, isMadeOnEdit: isMadeOnEdit || storageError.value === "unwritable" };
}

/** What to store, given what is stored now. */
export function resolve(
  { userFile, base }: Revision,
  stored: UserFile | undefined,
): UserFile | undefined {
  if (!base) return stored && stored.savedAt > userFile.savedAt ? undefined : userFile;
  const copy = { ...userFile, ...base.copy };
  if (!stored) return base.isMadeOnEdit ? userFile : copy;
  if (stored.text === userFile.text) return undefined;
  if (!base.ancestors.includes(hashText(stored.text))) return copy;
  return {
    ...stored,
    text: userFile.text,
    savedAt: Math.max(userFile.savedAt, stored.savedAt + 1),
  };
}
