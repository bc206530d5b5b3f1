/**
 * Why a Tiled file was refused, whichever game it is for, in a map maker's words. Each message
 * follows the file's name on one line, so it starts in lower case and has no full stop.
 */

import type { Problem } from "../../checked.ts";
import { MAX_TEMPLATE_PROPERTIES } from "../../tiled/limits.ts";
import type { TiledProblem } from "../../tiled/problems.ts";

export type Messages<Kind extends Problem> = {
  [Each in Kind as Each["code"]]: (problem: Each) => string;
};

const CHOOSE_FORMAT = "in Map Properties, set Tile Layer Format to CSV";
const MAX_QUOTED_LENGTH = 60;

const tiledMessages: Messages<TiledProblem> = {
  "file-empty": () => "the file is empty",
  "file-too-large": ({ megabytes }) => `the file is too large; a map may be ${megabytes} MB`,
  "entity-definitions": () => "the file defines XML entities, which a map may not do",
  "not-utf-8": ({ encoding }) =>
    `the file is encoded as ${quote(encoding)}; save it as UTF-8, as Tiled does`,
  "nested-too-deep": ({ limit }) => `groups or other elements are nested more than ${limit} deep`,
  "malformed-xml": ({ line, column }) =>
    `the file is damaged, cut short or not a Tiled map: its XML breaks at line ${line}, ` +
    `column ${column}`,
  "too-many-elements": ({ limit }) =>
    `the file has more than ${limit} parts; remove some objects, or ${CHOOSE_FORMAT}`,
  "malformed-json": () => "the file is damaged or cut short: it is not valid JSON",
  "json-unsupported": () => "a built-in level cannot be JSON; save it from Tiled as .tmx",
  "not-tiled": () => "this is not a Tiled map; choose a .tmx, .tmj or .json file saved by Tiled",
  "not-a-map": ({ root }) =>
    root === "tileset" || root === "template"
      ? `this is a ${root}, not a map; choose it together with the map that uses it`
      : `this is not a Tiled map: it holds ${quote(root)} where "map" should be`,
  "attribute-missing": ({ element, attribute }) => `<${element}> has no ${attribute}`,
  "attribute-invalid": ({ element, attribute, value }) =>
    `<${element}> cannot have ${quote(value)} as its ${attribute}`,
  "property-invalid": ({ property, type, value }) =>
    `the property ${quote(property)} is of type ${type}, so it cannot be ${quote(value)}`,
  "property-unknown": ({ property, known }) =>
    `the game reads no property ${quote(property)} there; choose from ${known.join(", ")}`,
  "not-orthogonal": ({ orientation }) =>
    `the map's orientation is ${quote(orientation)}; it needs to be orthogonal`,
  "template-missing": ({ file }) =>
    `the template ${quote(file)} is missing; bring it along with the map, or in Tiled select ` +
    "its objects and choose Detach",
  "template-unreadable": ({ file }) =>
    `the template ${quote(file)} is damaged, is not a template, or has more than ` +
    `${MAX_TEMPLATE_PROPERTIES} properties`,
  "tileset-unreadable": ({ file }) => `the tileset ${quote(file)} is damaged or is not a tileset`,
  "tileset-unclear": ({ name }) =>
    `the map has several tilesets, and nothing shows which is the game's; name that one ${name}`,
  "tile-foreign": ({ tileset, column, row }) =>
    `column ${column}, row ${row} has a tile of ${quote(tileset)}, which is not the game's ` +
    "tileset; move decoration to a layer of its own",
  "tile-misplaced": ({ layer, wanted }) =>
    `layer ${quote(layer)} has tiles of the game's; paint them in the tile layer named ${wanted}`,
  "companions-too-large": ({ file, megabytes }) =>
    `with ${quote(file)}, the map's tilesets and templates come to more than ${megabytes} MB`,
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
  "more-problems": ({ count }) => `and ${count} more, not listed`,
};

/** Describes the problems of one game's maps: its own, and those of any Tiled file. */
export function mapDescriber<Kind extends Problem>(own: Messages<Kind>) {
  const messages = { ...tiledMessages, ...own } as Record<string, (problem: never) => string>;
  return (problem: Kind | TiledProblem): string =>
    messages[problem.code]?.(problem as never) ?? problem.code;
}

/** Words from the file are shortened and escaped, so that they cannot break the line. */
export function quote(text: string): string {
  const isLong = text.length > MAX_QUOTED_LENGTH;
  return JSON.stringify(isLong ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text);
}

export function counted(count: number, noun: string): string {
  return count === 1 ? `1 ${noun}` : `${count || "no"} ${noun}s`;
}
