/** Three-way merge of map drafts, cell by cell. */

import { type Cell, ENEMY_KINDS } from "../level.ts";
import { inReadingOrder, type MapDraft } from "../map/draft.ts";
import type { History } from "./history.ts";

export interface DraftChange {
  readonly before: MapDraft;
  readonly after: MapDraft;
}

/**
 * In a conflict, `change` wins. If the sizes differ, cells cannot be matched, so a change to any
 * cell replaces them all.
 */
export function applyChange(draft: MapDraft, change: DraftChange): MapDraft {
  const { before, after } = change;
  const pick = <Value>(read: (from: MapDraft) => Value) =>
    read(`${read(before)}` === `${read(after)}` ? draft : after);
  const mix = { ...draft.mix };
  for (const kind of ENEMY_KINDS) mix[kind] = pick((from) => from.mix[kind]);
  const settings = { name: pick(({ name }) => name), biome: pick(({ biome }) => biome), mix };
  if (!cellsMatch(draft, change)) return { ...(changesCells(change) ? after : draft), ...settings };
  return {
    ...draft,
    ...settings,
    ground: mergeRows(draft.ground, before.ground, after.ground),
    walls: mergeRows(draft.walls, before.walls, after.walls),
    trees: mergeRows(draft.trees, before.trees, after.trees),
    // Their number is fixed, so two moves of one marker must not leave two.
    eagles: pick(({ eagles }) => eagles),
    playerSpawns: pick(({ playerSpawns }) => playerSpawns),
    enemySpawns: mergeCells(draft.enemySpawns, before.enemySpawns, after.enemySpawns),
  };
}

/** Puts the change into every step, so that Undo and Redo leave it alone. */
export function rebaseHistory(history: History, change: DraftChange): History {
  const isAboutCells = changesCells(change);
  const rebase = (steps: readonly MapDraft[]) =>
    steps
      .slice(steps.findLastIndex((step) => isAboutCells && !cellsMatch(step, change)) + 1)
      .map((step) => applyChange(step, change));
  const { past, present, future } = history;
  return { past: rebase(past), present: applyChange(present, change), future: rebase(future) };
}

function cellsMatch({ width, height }: MapDraft, { before, after }: DraftChange): boolean {
  return [before, after].every((other) => other.width === width && other.height === height);
}

function changesCells({ before, after }: DraftChange): boolean {
  const parts = ["ground", "walls", "trees", "eagles", "playerSpawns", "enemySpawns"] as const;
  return parts.some((part) => `${before[part]}` !== `${after[part]}`);
}

function mergeRows(rows: string[], before: string[], after: string[]): string[] {
  return rows.map((line, row) => {
    const [old = line, changed = line] = [before[row], after[row]];
    if (old === changed) return line;
    return Array.from(changed, (symbol, at) => (symbol === old[at] ? line[at] : symbol)).join("");
  });
}

function mergeCells(cells: Cell[], before: Cell[], after: Cell[]): Cell[] {
  const [had, has] = [new Set(before.map(String)), new Set(after.map(String))];
  const staying = cells.filter((cell) => has.has(`${cell}`) || !had.has(`${cell}`));
  return inReadingOrder([...staying, ...after.filter((cell) => !had.has(`${cell}`))]);
}
