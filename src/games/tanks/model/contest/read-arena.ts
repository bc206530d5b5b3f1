/** Reads a built-in arena: a Tiled file like a level's, with four spawns and no enemies. */

import { accept, type Checked, refuse } from "../../../../shared/checked.ts";
import { MAX_PLAYERS } from "../../../../shared/round.ts";
import type { Arena, Cell } from "../level.ts";
import { clearCells, inReadingOrder } from "../map/draft.ts";
import { readMapText, type TankMapProblem } from "../map/read-map.ts";
import { type ContestMode, eagleCountOf } from "./modes.ts";

type ArenaProblem = TankMapProblem | { code: "arena-markers"; spawns: number; eagles: number };

export function readArena(text: string, mode: ContestMode): Checked<Arena, ArenaProblem> {
  const { draft, level } = readMapText(text);
  if (!draft) return { ok: false, problems: level.ok ? [] : level.problems };
  const spawns = inReadingOrder(draft.playerSpawns);
  // The first team has the bottom of the screen, or else the left, where the first player sits.
  const eagles = draft.eagles.toSorted((a, b) => b[1] - a[1] || a[0] - b[0]);
  if (spawns.length !== MAX_PLAYERS || eagles.length !== eagleCountOf(mode)) {
    return refuse({ code: "arena-markers", spawns: spawns.length, eagles: eagles.length });
  }
  const { name, biome, width, height, trees } = draft;
  const keptClear = [...spawns, ...eagles];
  const [ground, walls] = [clearCells(draft.ground, keptClear), clearCells(draft.walls, keptClear)];
  const playerSpawns = inSeatOrder(spawns, eagles[0]);
  return accept({ name, biome, width, height, ground, walls, trees, eagles, playerSpawns });
}

/** Even seats take the two nearest to `home`. A half turn of the map reverses the reading order. */
function inSeatOrder(spawns: Cell[], home: Cell | undefined): Cell[] {
  const distance = ([x, y]: Cell) => (home ? Math.abs(x - home[0]) + Math.abs(y - home[1]) : -y);
  const near = inReadingOrder(spawns.toSorted((a, b) => distance(a) - distance(b)).slice(0, 2));
  const far = spawns.filter((spawn) => !near.includes(spawn)).reverse();
  return near.flatMap((spawn, pair) => [spawn, ...far.slice(pair, pair + 1)]);
}
