/** Undo and redo, as the drafts before and after the present one. */

import type { MapDraft } from "../map/draft.ts";

export const MAX_UNDO_STEPS = 200;

export interface History {
  readonly past: readonly MapDraft[];
  readonly present: MapDraft;
  /** The next to be redone is last. */
  readonly future: readonly MapDraft[];
  /** What the latest step changed. Further changes to the same subject merge into it. */
  readonly subject?: string;
}

export function startHistory(present: MapDraft): History {
  return { past: [], present, future: [] };
}

/** Changes in a row to one `subject`, such as the letters of a name, make one step. */
export function record(history: History, present: MapDraft, subject?: string): History {
  if (present === history.present) return history;
  const joins = subject !== undefined && subject === history.subject;
  const past = joins ? history.past : [...history.past, history.present].slice(-MAX_UNDO_STEPS);
  return { past, present, future: [], subject };
}

export function undo(history: History): History {
  const { past, present, future } = history;
  const earlier = past.at(-1);
  if (!earlier) return history;
  return { past: past.slice(0, -1), present: earlier, future: [...future, present] };
}

export function redo(history: History): History {
  const { past, present, future } = history;
  const later = future.at(-1);
  if (!later) return history;
  return { past: [...past, present], present: later, future: future.slice(0, -1) };
}
