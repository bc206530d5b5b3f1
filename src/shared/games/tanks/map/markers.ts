/** Finds the eagle and the spawns of a surveyed map, and checks that there are enough of each. */

import { accept, type Checked } from "../../../checked.ts";
import type { TiledMap } from "../../../tiled/model.ts";
import { type Cell, MAP_SIDE, type TankLevel } from "../level.ts";
import { LAYER, normaliseName } from "./layer-names.ts";
import type { TankMapProblem } from "./problems.ts";
import type { Contents } from "./survey.ts";
import type { Meaning } from "./tile-meanings.ts";

export type Markers = Pick<TankLevel, "eagle" | "playerSpawns" | "enemySpawns">;

const MAX_ENEMY_SPAWNS = 2 * MAP_SIDE.max;

export function findMarkers(map: TiledMap, cells: Contents[][]): Checked<Markers, TankMapProblem> {
  const eagles = cellsWith("eagle", cells);
  const players = cellsWith("player-spawn", cells);
  // Where a player's spawn and an enemy's share a cell, the player keeps it.
  const enemySpawns = cellsWith("enemy-spawn", cells).filter(
    ([column, row]) => !cells[row]?.[column]?.kinds.has("player-spawn"),
  );
  const names = new Set(map.layers.map((layer) => normaliseName(layer.name)));
  // The eagle may be painted or named in any layer, and then needs none of its own.
  if (eagles.length > 0) names.add(LAYER.eagle);

  const problems: TankMapProblem[] = [];
  const checkLayer = (layer: string, problem?: TankMapProblem | false) => {
    if (!names.has(layer)) problems.push({ code: "layer-missing", layer });
    else if (problem) problems.push(problem);
  };
  const found = players.length;
  checkLayer(LAYER.ground);
  checkLayer(LAYER.playerSpawns, found !== 2 && { code: "player-spawn-count", found });
  checkLayer(LAYER.enemySpawns, enemySpawns.length === 0 && { code: "enemy-spawn-missing" });
  checkLayer(LAYER.eagle, eagles.length !== 1 && { code: "eagle-count", found: eagles.length });
  if (enemySpawns.length > MAX_ENEMY_SPAWNS) {
    problems.push({ code: "enemy-spawn-excess", found: enemySpawns.length, max: MAX_ENEMY_SPAWNS });
  }

  const [eagle] = eagles;
  const [first, second] = players;
  if (eagle && [...players, ...enemySpawns].some((spawn) => isSameCell(spawn, eagle))) {
    problems.push({ code: "spawn-on-eagle", column: eagle[0], row: eagle[1] });
  }
  if (problems.length > 0 || !eagle || !first || !second) return { ok: false, problems };
  return accept({ eagle, playerSpawns: [first, second], enemySpawns });
}

/** In reading order. */
function cellsWith(kind: Meaning["kind"], cells: Contents[][]): Cell[] {
  return cells.flatMap((line, row) =>
    line.flatMap(({ kinds }, column): Cell[] => (kinds.has(kind) ? [[column, row]] : [])),
  );
}

function isSameCell(first: Cell, second: Cell): boolean {
  return first[0] === second[0] && first[1] === second[1];
}
