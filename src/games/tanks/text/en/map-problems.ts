/**
 * Why a tank map was refused, in a map maker's words. Each message follows the file's name on one
 * line, so it starts in lower case and has no full stop.
 */

import { counted, mapDescriber, quote } from "../../../../shared/text/en/tiled-problems.ts";
import type { MoreProblems } from "../../../../shared/tiled/problems.ts";
import type { CutOffWarning, Diagnostic } from "../../model/editing/diagnostics.ts";
import type { FileWarning, LevelProblem, Occurrences } from "../../model/map/problems.ts";
import type { Marker } from "../../model/map/tile-meanings.ts";

const markers: Record<Marker, string> = {
  eagle: "the eagle",
  "player-spawn": "a player spawn",
  "enemy-spawn": "an enemy spawn",
};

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
    `layer ${quote(problem.layer)} has a shape ${place(problem)}; place walls with Insert Tile, ` +
    "or draw a rectangle of the class brick or steel",
  "object-slanted": (problem) =>
    `layer ${quote(problem.layer)} has an object turned by ${problem.degrees}° ${place(problem)}; ` +
    "set its Rotation to 0, 90, 180 or 270",
  "marker-stretched": (problem) =>
    `in layer ${quote(problem.layer)}, ${markers[problem.marker]} covers ` +
    `${problem.columns}×${problem.rows} cells ${place(problem)}; make it the size of one cell`,
  "objects-too-large": ({ limit }) =>
    `the objects cover more than ${limit} cells between them; remove those that lie under others`,
  "property-repeated": ({ first, second }) =>
    `the properties ${quote(first)} and ${quote(second)} mean the same and disagree; remove one`,
  "biome-unknown": ({ biome, biomes }) =>
    `there is no biome ${quote(biome)}; choose from ${biomes.join(", ")}`,
  "mix-invalid": ({ property, value, max }) =>
    `the property ${property} is ${quote(value)}; it needs to be a whole number from 0 to ${max}`,
  "mix-total": ({ total, max }) => `the enemy mix adds up to ${total}; it needs 1 to ${max} tanks`,
});

export const describeFileWarning = mapDescriber<Exclude<FileWarning, MoreProblems>>({
  "tileset-missing": ({ file }) =>
    `the tileset ${quote(file)} is missing, so objects are placed by their bottom left corners; ` +
    "if it sets another Object Alignment they are in the wrong cells, so bring it along with the map",
  "tile-decoration": (warning) =>
    `layer ${quote(warning.layer)} has a tile of ${quote(warning.tileset)} ${place(warning)}, ` +
    "which is left out as decoration; only tiles of the tileset tanks count in play",
  "shape-ignored": (warning) =>
    `layer ${quote(warning.layer)} has a shape ${place(warning)}, which is left out; ` +
    "use Insert Tile, or draw a rectangle of the class brick, steel, water, ice or trees",
  "size-rounded": (warning) =>
    `layer ${quote(warning.layer)} has an object that ends inside a cell ${place(warning)}, and ` +
    `is read as ${warning.columns}×${warning.rows} cells; resize it with Snap to Grid on`,
  "name-misspelt": ({ of, typed, read }) =>
    `the ${of} ${quote(typed)} is read as ${read}; correct its spelling, or give it another name`,
  "property-ignored": ({ property, known }) =>
    `the property ${quote(property)} is left out; the game reads ${known.join(", ")}`,
  "property-misplaced": ({ property, layer }) =>
    `the property ${quote(property)} in layer ${quote(layer)} is left out; ` +
    "set it under Map > Map Properties",
});

export function describeCutOff({ about, cells }: Diagnostic<CutOffWarning>): string {
  const [[column, row] = [0, 0]] = cells;
  const spawn = markers[about.code === "player-cut-off" ? "player-spawn" : "enemy-spawn"];
  const where = place({ column, row, count: cells.length });
  return `steel or water cuts off ${spawn} ${where} from the eagle; open a way, or use brick`;
}

/** As the command line prints it after the file's name. */
export function asWarning(message: string): string {
  return `warning: ${message}`;
}

function place({ column, row, count }: Omit<Occurrences, "layer">): string {
  const others = count > 1 ? ` (and ${count - 1} more like it)` : "";
  return `at column ${column}, row ${row}${others}`;
}
