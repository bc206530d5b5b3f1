/** What `pocket-arcade map` says of a map. Scripts rely on these names. */

import { findCutOff } from "../model/editing/diagnostics.ts";
import {
  brickQuarters,
  type Cell,
  EMPTY,
  ICE,
  QUARTER,
  STEEL,
  type TankLevel,
  TREES,
  WATER,
} from "../model/level.ts";
import type { MapReading } from "../model/map/read-draft.ts";
import { describeCutOff, describeFileWarning } from "../text/map-problems.ts";

/** The layers as drawn, before the spawn cells are cleared. */
type Drawn = Pick<TankLevel, "ground" | "walls" | "trees">;

const QUARTERS = Object.values(QUARTER);

export function mapReport(level: TankLevel, drawn: Drawn) {
  const { name, biome, mix, width, height, eagle, playerSpawns, enemySpawns } = level;
  return {
    width,
    height,
    eagle,
    playerSpawns,
    botSpawns: enemySpawns,
    brickQuarters: [...drawn.walls.join("")].reduce((sum, wall) => sum + countQuarters(wall), 0),
    trees: [...drawn.trees.join("")].filter((symbol) => symbol === TREES).length,
    picture: drawPicture(level, drawn),
    name,
    biome,
    mix,
  };
}

function drawPicture(level: TankLevel, drawn: Drawn): string[] {
  const spawns = new Map(level.enemySpawns.map((cell) => [String(cell), "B"]));
  for (const [index, cell] of level.playerSpawns.entries())
    spawns.set(String(cell), `${index + 1}`);

  const symbolAt = (cell: Cell): string => {
    const [ground, wall = EMPTY, trees] = [drawn.ground, drawn.walls, drawn.trees].map(
      (layer) => layer[cell[1]]?.[cell[0]],
    );
    if (String(cell) === String(level.eagle)) return "E";
    if (wall === STEEL) return "@";
    if (ground === WATER) return "~";
    if (wall !== EMPTY) return countQuarters(wall) === QUARTERS.length ? "#" : "+";
    const spawn = spawns.get(String(cell));
    if (spawn) return spawn;
    if (trees === TREES) return "%";
    return ground === ICE ? "=" : ".";
  };
  return drawn.ground.map((line, row) =>
    Array.from(line, (_, column) => symbolAt([column, row])).join(""),
  );
}

function countQuarters(wall: string): number {
  return QUARTERS.filter((quarter) => brickQuarters(wall) & quarter).length;
}

/** An entry of `warnings` in the JSON. Scripts rely on these names. */
interface MapWarning {
  code: string;
  message: string;
  cells: Cell[];
}

export function mapWarnings({ draft, level, warnings }: MapReading): MapWarning[] {
  const cutOff = draft && level.ok ? findCutOff(draft) : [];
  return [
    ...warnings.map((warning) => ({
      code: warning.code,
      message: describeFileWarning(warning),
      cells: "column" in warning ? [[warning.column, warning.row] satisfies Cell] : [],
    })),
    ...cutOff.map((diagnostic) => ({
      code: diagnostic.about.code,
      message: describeCutOff(diagnostic),
      cells: diagnostic.cells,
    })),
  ];
}
