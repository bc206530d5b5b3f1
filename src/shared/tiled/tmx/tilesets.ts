/**
 * Reads a TMX map's tilesets, embedded or in files of their own. A file that did not come along is
 * no problem here: only the game knows whether it needs more than the tiles' numbers.
 */

import type { XmlElement } from "@rgrove/parse-xml";
import { BOTTOM_LEFT } from "../grid.ts";
import { isTooLarge } from "../limits.ts";
import type { Point, Tileset, TilesetDefinition } from "../model.ts";
import type { TiledProblem } from "../problems.ts";
import { attributesOf } from "./attributes.ts";
import { readDescription } from "./properties.ts";
import { childrenNamed, parseRoot } from "./xml.ts";

export type Companion = (path: string) => string | undefined;

const ANCHORS = new Map<string, Point>([
  ["topleft", { x: 0, y: 0 }],
  ["top", { x: 0.5, y: 0 }],
  ["topright", { x: 1, y: 0 }],
  ["left", { x: 0, y: 0.5 }],
  ["center", { x: 0.5, y: 0.5 }],
  ["right", { x: 1, y: 0.5 }],
  ["bottom", { x: 0.5, y: 1 }],
  ["bottomright", { x: 1, y: 1 }],
]);

export function readTilesets(
  map: XmlElement,
  companion: Companion,
  problems: TiledProblem[],
): Tileset[] {
  const files = new Map<string, TilesetDefinition | undefined>();
  const readOnce = (path: string) => {
    if (!files.has(path)) files.set(path, readTilesetFile(path, companion(path), problems));
    return files.get(path);
  };
  return childrenNamed(map, "tileset")
    .map((element) => {
      const { source } = element.attributes;
      return {
        firstGlobalId: attributesOf(element, problems).count("firstgid", 1),
        source,
        definition: source === undefined ? readDefinition(element, problems) : readOnce(source),
      };
    })
    .sort((first, second) => first.firstGlobalId - second.firstGlobalId);
}

function readTilesetFile(
  file: string,
  text: string | undefined,
  problems: TiledProblem[],
): TilesetDefinition | undefined {
  if (text === undefined) return undefined;
  const root = isTooLarge(text) ? undefined : parseRoot(text.trim());
  if (root?.ok && root.value.name === "tileset") return readDefinition(root.value, problems);
  problems.push({ code: "tileset-unreadable", file });
  return undefined;
}

function readDefinition(element: XmlElement, problems: TiledProblem[]): TilesetDefinition {
  const attributes = attributesOf(element, problems);
  return {
    ...readDescription(element, problems),
    name: attributes.text("name"),
    objectAnchor: ANCHORS.get(attributes.text("objectalignment")) ?? BOTTOM_LEFT,
    tiles: new Map(
      childrenNamed(element, "tile").map((tile) => [
        attributesOf(tile, problems).id("id"),
        readDescription(tile, problems),
      ]),
    ),
  };
}
