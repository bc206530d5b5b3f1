/**
 * Why a level of Out of the Woods was refused, in a map maker's words. Each message follows the
 * file's name on one line, so it starts in lower case and has no full stop.
 */

import { mapDescriber, quote } from "../../../../shared/text/en/tiled-problems.ts";
import type { LevelProblem } from "../../model/map/problems.ts";

const SETTINGS: Record<string, string> = {
  name: "a string of up to 60 characters",
  chapter: "an int from 1 to 4",
  phase: "an int from 1 to 3 in chapter 4, and left out in the others",
};

export const describeWoodsMapProblem = mapDescriber<LevelProblem>({
  "tile-size": ({ width, height, wanted }) =>
    `the tiles are ${width}×${height} pixels; they need to be ${wanted}×${wanted}`,
  "ground-missing": ({ layer }) => `the map needs a tile layer named ${layer}`,
  "tile-unknown": ({ tile, last, column, row }) =>
    `column ${column}, row ${row} has tile ${tile}; the game knows tiles 1 to ${last}`,
  "tile-outside": ({ column, row }) => `a tile is outside the map, at column ${column}, row ${row}`,
  "start-count": ({ found }) => `the map needs exactly 1 start; it has ${found}`,
  "headroom-missing": ({ column, row }) =>
    `the hero has no room to stand at column ${column}, row ${row}; clear the tile above`,
  "door-missing": () => "the map has no door",
  "star-count": ({ found, wanted }) =>
    `a level of chapter 1 needs exactly ${wanted} stars; this one has ${found}`,
  "thing-unknown": ({ id, type, types }) =>
    `object ${id} has the type ${quote(type)}; ` + `choose from ${types.join(", ")}`,
  "thing-invalid": ({ id, type, property }) =>
    `the ${property} of object ${id}, a ${type}, is missing, of the wrong type or out of range`,
  "thing-turned": ({ id }) => `object ${id} is turned; set its Rotation to 0`,
  "board-still": ({ id }) => `object ${id}, a board, goes nowhere; give it a dx or a dy`,
  "things-excess": ({ list, found, max }) => `the map has ${found} ${list}; it may have ${max}`,
  "level-size": ({ width, height, largest }) =>
    `the map is ${width}×${height}; it needs to be from 16×14 to ${largest.width}×${largest.height}`,
  "setting-invalid": ({ property }) =>
    `the map's property ${property} needs to be ${SETTINGS[property] ?? "a bool"}`,
});
