/** Everything that is pointed out on a draft, in the editor and wherever else it is shown. */

import { type Cell, STEEL, WATER } from "../level.ts";
import { checkDraft } from "../map/check-draft.ts";
import type { MapDraft } from "../map/draft.ts";
import { cellsOfProblem, type DraftProblem } from "../map/problems.ts";
import { flood } from "./flood.ts";

/** The map can be played, but perhaps not as its maker meant. */
export type Doubt = { code: "player-cut-off" | "enemy-cut-off" };

export interface Remark<About = DraftProblem | Doubt> {
  about: About;
  stopsPlay: boolean;
  cells: Cell[];
}

/** What stops play comes first. */
export function review(draft: MapDraft): Remark[] {
  const checked = checkDraft(draft);
  const problems = checked.ok ? [] : checked.problems;
  return [
    ...problems.map((about) => ({ about, stopsPlay: true, cells: cellsOfProblem(about) })),
    ...findCutOff(draft),
  ];
}

/** Brick can be shot away, so only steel and water part a spawn from the eagle. */
export function findCutOff(draft: MapDraft): Remark<Doubt>[] {
  const { eagles, playerSpawns, enemySpawns, walls, ground, width } = draft;
  if (eagles.length === 0) return [];
  const indexOf = ([column, row]: Cell) => row * width + column;
  const clear = new Set([...eagles, ...playerSpawns, ...enemySpawns].map(indexOf));
  const isOpen = (column: number, row: number) =>
    (walls[row]?.[column] !== STEEL && ground[row]?.[column] !== WATER) ||
    clear.has(indexOf([column, row]));
  const reached = new Set(flood(draft, eagles, isOpen).map(indexOf));
  const remark = (code: Doubt["code"], spawns: Cell[]): Remark<Doubt>[] => {
    const cells = spawns.filter((cell) => !reached.has(indexOf(cell)));
    return cells.length > 0 ? [{ about: { code }, stopsPlay: false, cells }] : [];
  };
  return [...remark("player-cut-off", playerSpawns), ...remark("enemy-cut-off", enemySpawns)];
}
