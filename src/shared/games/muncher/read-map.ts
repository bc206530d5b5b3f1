/** Turns a Tiled file into a maze, or says what is wrong with it. Cells count from 0, as in Tiled. */

import { accept, type Checked, refuse } from "../../checked.ts";
import { validate } from "../../formats/schemas.ts";
import { placeTiles } from "../../tiled/grid.ts";
import type { TiledMap } from "../../tiled/model.ts";
import type { TiledProblem } from "../../tiled/problems.ts";
import { readTiledMap } from "../../tiled/read-tiled-map.ts";
import { Cell } from "./cells.ts";
import { levelSchema, MAP_SIDE, type MuncherLevel, THEMES } from "./level.ts";
import { type MazeProblem, surveyMaze } from "./survey.ts";

type GroundProblem =
  | { code: "ground-missing"; layer: string }
  | { code: "tile-unknown"; tile: number; last: number; column: number; row: number }
  | { code: "tile-outside"; column: number; row: number };

export type MuncherMapProblem =
  TiledProblem | GroundProblem | MazeProblem | { code: "setting-invalid"; property: string };

const LAYER = "ground";
/** In the order of the tileset. An empty cell is a wall too. */
const TILES = Object.values(Cell).filter((cell) => cell !== Cell.orange);

export function readMuncherMap(text: string): Checked<MuncherLevel, MuncherMapProblem> {
  const map = readTiledMap(text, { side: MAP_SIDE });
  if (!map.ok) return map;
  const ground = readGround(map.value);
  if (!ground.ok) return ground;
  const surveyed = surveyMaze(ground.value);
  if (!surveyed.ok) return surveyed;

  const { properties } = map.value;
  const theme = THEMES.find((each) => each === (properties.get("theme") ?? THEMES[0]));
  const name = properties.get("name") ?? "";
  const level = validate(levelSchema, { name, theme, ground: ground.value });
  if (level.ok) return level;
  return refuse(
    ...level.problems.map(({ field }) => ({ code: "setting-invalid", property: field }) as const),
  );
}

function readGround(map: TiledMap): Checked<string[], GroundProblem> {
  const layer = map.layers.find(({ kind, name }) => kind === "tiles" && name === LAYER);
  if (layer?.kind !== "tiles") return refuse({ code: "ground-missing", layer: LAYER });
  const rows = Array.from({ length: map.height }, () => Array<string>(map.width).fill(Cell.wall));
  for (const { column, row, tile } of placeTiles(map, layer)) {
    const [line, symbol] = [rows[row], TILES[tile.id]];
    if (!line?.[column]) return refuse({ code: "tile-outside", column, row });
    if (!symbol) {
      return refuse({ code: "tile-unknown", tile: tile.id + 1, last: TILES.length, column, row });
    }
    line[column] = symbol;
  }
  return accept(rows.map((line) => line.join("")));
}
