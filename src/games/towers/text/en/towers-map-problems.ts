/**
 * Why a level of Tower Defense was refused, in a map maker's words. Each message follows the file's
 * name on one line, so it starts in lower case and has no full stop.
 */

import { mapDescriber, quote } from "../../../../shared/text/en/tiled-problems.ts";
import { ENEMY_KINDS, LANDS } from "../../model/level.ts";
import type { LevelProblem } from "../../model/map/problems.ts";

const SETTINGS: Record<string, string> = {
  name: "a string of up to 60 characters",
  land: `one of ${LANDS.join(", ")}`,
  money: "an int from 0 to 100000",
  toughness: "a float from 0.1 to 100",
};

export const describeTowerMapProblem = mapDescriber<LevelProblem>({
  "ground-missing": ({ layer }) => `the map needs a tile layer named ${layer}`,
  "tile-unknown": ({ tile, last, column, row }) =>
    `column ${column}, row ${row} has tile ${tile}; the game knows tiles 1 to ${last}`,
  "tile-outside": ({ column, row }) => `a tile is outside the map, at column ${column}, row ${row}`,
  "entrance-missing": () => "the map has no entrance",
  "end-count": ({ found }) => `the map needs exactly 1 end; it has ${found}`,
  "road-broken": () =>
    "the road does not reach the end from every entrance; its tiles need to join side to side",
  "wave-count": ({ found, max }) =>
    `the map's property waves needs from 1 to ${max} lines, one for each wave; it has ${found}`,
  "group-count": ({ wave, found, max }) => `wave ${wave} has ${found} groups; it may have ${max}`,
  "group-unreadable": ({ wave, text }) =>
    `wave ${wave} has ${quote(text)}; write a group like "6 normal every 1.5"`,
  "enemy-unknown": ({ wave, kind }) =>
    `wave ${wave} has the enemy ${quote(kind)}; choose from ${ENEMY_KINDS.join(", ")}`,
  "group-range": ({ wave, text }) =>
    `wave ${wave} has ${quote(text)}; a group is 1 to 200 enemies, every 0.05 to 30 seconds`,
  "setting-invalid": ({ property }) =>
    `the map's property ${property} needs to be ${SETTINGS[property] ?? "left out"}`,
});
