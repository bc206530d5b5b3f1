/** The errors and warnings that are shown for a draft. */

import { type Cell, STEEL, WATER } from "../level.ts";
import { checkDraft } from "../map/check-draft.ts";
import type { MapDraft } from "../map/draft.ts";
import { cellsOfProblem, type DraftProblem } from "../map/problems.ts";
import { floodFill } from "./flood-fill.ts";

/** The map can be played, but perhaps not as its maker meant. */
export type CutOffWarning = { code: "player-cut-off" | "enemy-cut-off" };

export interface Diagnostic<About = DraftProblem | CutOffWarning> {
  about: About;
  stopsPlay: boolean;
  cells: Cell[];
}

/** Errors come before warnings. */
export function diagnose(draft: MapDraft): Diagnostic[] {
  const checked = checkDraft(draft);
  const problems = checked.ok ? [] : checked.problems;
  return [
    ...problems.map((about) => ({ about, stopsPlay: true, cells: cellsOfProblem(about) })),
    ...findCutOff(draft),
  ];
}

/** Brick can be shot away, so only steel and water part a spawn from the eagle. */
export function findCutOff(draft: MapDraft): Diagnostic<CutOffWarning>[] {
  const { eagles, playerSpawns, enemySpawns, walls, ground, width } = draft;
  if (eagles.length === 0) return [];
  const indexOf = ([column, row]: Cell) => row * width + column;
  const clear = new Set([...eagles, ...playerSpawns, ...enemySpawns].map(indexOf));
  const isOpen = (column: number, row: number) =>
    (walls[row]?.[column] !== STEEL && ground[row]?.[column] !== WATER) ||
    clear.has(indexOf([column, row]));
  const reached = new Set(floodFill(draft, eagles, isOpen).map(indexOf));
  const diagnostic = (code: CutOffWarning["code"], spawns: Cell[]): Diagnostic<CutOffWarning>[] => {
    const cells = spawns.filter((cell) => !reached.has(indexOf(cell)));
    return cells.length > 0 ? [{ about: { code }, stopsPlay: false, cells }] : [];
  };
  return [
    ...diagnostic("player-cut-off", playerSpawns),
    ...diagnostic("enemy-cut-off", enemySpawns),
  ];
}
