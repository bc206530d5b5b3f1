/**
 * Why a tank map was refused, in a map maker's words. Each message follows the file's name on one
 * line, so it starts in lower case and has no full stop.
 */

import type { LevelProblem, Misplaced } from "../../games/tanks/map/problems.ts";
import { counted, mapDescriber, quote } from "./tiled-problems.ts";

export const describeMapProblem = mapDescriber<LevelProblem>({
  "layer-missing": ({ layer }) => `the map needs a layer named ${layer}`,
  "player-spawn-count": ({ found }) =>
    `spawn_players has ${counted(found, "spawn")}; it needs exactly 2`,
  "enemy-spawn-missing": () => "spawn_bots has no spawns; it needs at least 1",
  "enemy-spawn-excess": ({ found, max }) => `spawn_bots has ${found} spawns; it may have ${max}`,
  "eagle-count": ({ found }) => `the map has ${counted(found, "eagle")}; it needs exactly 1`,
  "spawn-on-eagle": ({ column, row }) =>
    `a spawn is on the eagle at column ${column}, row ${row}; move one of them`,
  "tile-unknown": (problem) =>
    `layer ${quote(problem.layer)} uses tile ${problem.tile} ${place(problem)}; ` +
    `the game knows tiles 1 to ${problem.last}`,
  "outside-map": (problem) =>
    `layer ${quote(problem.layer)} has something outside the map, ${place(problem)}`,
  "wall-without-tile": (problem) =>
    `layer ${quote(problem.layer)} has a shape ${place(problem)}; place walls with Insert Tile`,
  "biome-unknown": ({ biome, biomes }) =>
    `there is no biome ${quote(biome)}; choose from ${biomes.join(", ")}`,
  "mix-invalid": ({ property, value, max }) =>
    `the property ${property} is ${quote(value)}; it needs to be a whole number from 0 to ${max}`,
  "mix-total": ({ total, max }) => `the enemy mix adds up to ${total}; it needs 1 to ${max} tanks`,
});

function place({ column, row, count }: Misplaced): string {
  const others = count > 1 ? ` (and ${count - 1} more like it)` : "";
  return `at column ${column}, row ${row}${others}`;
}
