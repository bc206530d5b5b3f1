/**
 * An edit of a work's text knows which text it was made from. If another tab has changed or deleted
 * the work since, that stands, and the edited text is stored as a copy.
 */

import * as v from "valibot";
import { idSchema, text } from "../../shared/formats/schemas.ts";
import { MAX_WORK_NAME_LENGTH, type Work } from "../../shared/formats/work.ts";
import { hashText } from "../../shared/hash.ts";
import { storageTrouble } from "./trouble.ts";

/** Enough for the keystrokes that are made while one write is under way. */
const MAX_ANCESTORS = 200;

export const baseSchema = v.object({
  /** Hashes of the text when the edits began, and after each. Any of them may have been stored. */
  ancestors: v.array(v.number()),
  copy: v.object({ id: idSchema, kind: text(24), name: text(MAX_WORK_NAME_LENGTH) }),
  isMadeOnEdit: v.boolean(),
});

type Base = v.InferOutput<typeof baseSchema>;

export interface Revision {
  work: Work;
  /** Without one, the later of two versions is kept whole. */
  base?: Base;
}

export interface Origin {
  /** The text that this tab had before the edit. */
  text: string;
  /** What the edited text is stored as if it cannot go into the work. */
  copy: Base["copy"];
  /** For a work that is not stored until it is edited, so that missing does not mean deleted. */
  isMadeOnEdit: boolean;
}

/** `earlier` is the base of this tab's edits that are not stored yet. */
export function baseOf({ text, copy, isMadeOnEdit }: Origin, earlier?: Base): Base {
  const ancestors = [...(earlier?.ancestors ?? []), hashText(text)];
  if (ancestors.length > MAX_ANCESTORS) ancestors.splice(1, 1);
  // While storage refuses writes, a work may be missing because it never got there.
  return { ancestors, copy, isMadeOnEdit: isMadeOnEdit || storageTrouble.value === "unwritable" };
}

/** What to store, given what is stored now. */
export function resolve({ work, base }: Revision, stored: Work | undefined): Work | undefined {
  if (!base) return stored && stored.savedAt > work.savedAt ? undefined : work;
  const copy = { ...work, ...base.copy };
  if (!stored) return base.isMadeOnEdit ? work : copy;
  if (stored.text === work.text) return undefined;
  if (!base.ancestors.includes(hashText(stored.text))) return copy;
  return { ...stored, text: work.text, savedAt: Math.max(work.savedAt, stored.savedAt + 1) };
}
