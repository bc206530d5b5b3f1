/**
 * Why a map was refused, in a map maker's words. Each message follows the file's name on one line,
 * so it starts in lower case and has no full stop.
 */

import type { Misplaced, TankMapProblem } from "../../games/tanks/map/problems.ts";

type Code = TankMapProblem["code"];
type ProblemWith<Wanted extends Code> = Extract<TankMapProblem, { code: Wanted }>;
type Messages = { [Each in Code]: (problem: ProblemWith<Each>) => string };

const CHOOSE_FORMAT = "in Map Properties, set Tile Layer Format to CSV";
const MAX_QUOTED_LENGTH = 60;

export const mapProblems: Messages = {
  "file-empty": () => "the file is empty",
  "file-too-large": ({ megabytes }) => `the file is too large; a map may be ${megabytes} MB`,
  "entity-definitions": () => "the file defines XML entities, which a map may not do",
  "nested-too-deep": ({ limit }) => `groups or other elements are nested more than ${limit} deep`,
  "malformed-xml": ({ line, column }) =>
    `the file is damaged, cut short or not a Tiled map: its XML breaks at line ${line}, ` +
    `column ${column}`,
  "json-unsupported": () => "JSON maps cannot be read; save the map from Tiled as .tmx",
  "not-a-map": ({ root }) =>
    root === "tileset" || root === "template"
      ? `this is a ${root}, not a map; choose the .tmx file`
      : `this is not a Tiled map: it holds ${quote(root)} where "map" should be`,
  "attribute-missing": ({ element, attribute }) => `<${element}> has no ${attribute}`,
  "attribute-invalid": ({ element, attribute, value }) =>
    `<${element}> cannot have ${quote(value)} as its ${attribute}`,
  "property-invalid": ({ property, type, value }) =>
    `the property ${quote(property)} is of type ${type}, so it cannot be ${quote(value)}`,
  "not-orthogonal": ({ orientation }) =>
    `the map's orientation is ${quote(orientation)}; it needs to be orthogonal`,
  "infinite-unsupported": () => "the map is infinite; in Map Properties, untick Infinite",
  "template-unsupported": ({ file }) =>
    `objects use the template ${quote(file)}; select them and choose Detach`,
  "tileset-unreadable": ({ file }) => `the tileset ${quote(file)} is damaged or not a .tsx file`,
  "map-size": ({ width, height, min, max }) =>
    `the map is ${width}×${height}; it needs to be from ${min}×${min} to ${max}×${max}`,
  "too-many-cells": ({ limit }) =>
    `the tile layers have more than ${limit} cells between them; remove some layers`,
  "encoding-unsupported": ({ layer, encoding }) =>
    `layer ${quote(layer)} is encoded as ${quote(encoding)}; ${CHOOSE_FORMAT}`,
  "compression-unsupported": ({ layer, compression }) =>
    `layer ${quote(layer)} is compressed with ${quote(compression)}; ${CHOOSE_FORMAT}`,
  "tile-data-damaged": ({ layer }) => `the tiles of layer ${quote(layer)} are damaged`,
  "tile-data-overflows": ({ layer, expected }) =>
    `layer ${quote(layer)} unpacks to more than the ${expected} tiles that its size allows`,
  "tile-count": ({ layer, found, expected }) =>
    `layer ${quote(layer)} has ${counted(found, "tile")}; its size calls for ${expected}`,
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
};

/** Picks the message for a problem of any code. */
export function describeMapProblem<Each extends Code>(
  problem: ProblemWith<Each> & { code: Each },
): string {
  return mapProblems[problem.code](problem);
}

/** Words from the file are shortened and escaped, so that they cannot break the line. */
function quote(text: string): string {
  const isLong = text.length > MAX_QUOTED_LENGTH;
  return JSON.stringify(isLong ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text);
}

function counted(count: number, noun: string): string {
  return count === 1 ? `1 ${noun}` : `${count || "no"} ${noun}s`;
}

function place({ column, row, count }: Misplaced): string {
  const others = count > 1 ? ` (and ${count - 1} more like it)` : "";
  return `at column ${column}, row ${row}${others}`;
}
