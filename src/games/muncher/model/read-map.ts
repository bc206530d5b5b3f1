/** Turns a Tiled file into a maze, or says what is wrong with it. Cells count from 0, as in Tiled. */

import { type Checked, refuse } from "../../../shared/checked.ts";
import { validate } from "../../../shared/formats/schemas.ts";
import type { TiledProblem } from "../../../shared/tiled/problems.ts";
import {
  type GroundFormat,
  type GroundProblem,
  readGround,
  tileObjectsIn,
} from "../../../shared/tiled/read-ground.ts";
import { readTiledMap } from "../../../shared/tiled/read-tiled-map.ts";
import { unknownProperties } from "../../../shared/tiled/unknown-properties.ts";
import { Cell } from "./cells.ts";
import { levelSchema, MAP_SIDE, type MuncherLevel, THEMES } from "./level.ts";
import { type MazeProblem, validateMaze } from "./validate-maze.ts";

type MuncherMapProblem =
  TiledProblem | GroundProblem | MazeProblem | { code: "setting-invalid"; property: string };

const FORMAT: GroundFormat = {
  layer: "ground",
  tileset: "muncher",
  symbols: Object.values(Cell).filter((cell) => cell !== Cell.orange),
  blank: Cell.wall,
};

export function readMuncherMap(text: string): Checked<MuncherLevel, MuncherMapProblem> {
  const map = readTiledMap(text, { side: MAP_SIDE });
  if (!map.ok) return map;
  const unread = [
    ...unknownProperties(map.value, ["name", "theme"]),
    ...tileObjectsIn(map.value, FORMAT),
  ];
  if (unread.length > 0) return { ok: false, problems: unread };
  const ground = readGround(map.value, FORMAT);
  if (!ground.ok) return ground;
  const validated = validateMaze(ground.value);
  if (!validated.ok) return validated;

  const { properties } = map.value;
  const theme = THEMES.find((each) => each === (properties.get("theme") ?? THEMES[0]));
  const name = properties.get("name") ?? "";
  const level = validate(levelSchema, { name, theme, ground: ground.value });
  if (level.ok) return level;
  return refuse(
    ...level.problems.map(({ field }) => ({ code: "setting-invalid", property: field }) as const),
  );
}
