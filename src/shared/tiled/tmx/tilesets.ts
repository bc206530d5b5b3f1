/**
 * Reads a map's tilesets, embedded or in files of their own. A file that did not come along is
 * no problem here: only the game knows whether it needs more than the tiles' numbers.
 */

import { childNamed, childrenNamed, type Element } from "../element.ts";
import { BOTTOM_LEFT } from "../grid.ts";
import type { Point, Tileset, TilesetDefinition } from "../model.ts";
import type { TiledProblem } from "../problems.ts";
import type { ReadContext } from "../reading.ts";
import { attributesOf } from "./attributes.ts";
import { readDescription } from "./properties.ts";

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

/** `folder` leads from the map to the file that `owner` is in. */
export type TilesetReader = (owner: Element, folder?: string) => Tileset[];

/** Each file is read once, however many templates use it. */
export function tilesetReader({ open, problems }: ReadContext): TilesetReader {
  const files = new Map<string, TilesetDefinition | undefined>();
  const readFile = (path: string) => {
    if (!files.has(path)) {
      const root = open(path, "tileset");
      files.set(path, typeof root === "string" ? undefined : readDefinition(root, problems));
    }
    return files.get(path);
  };
  return (owner, folder = "") =>
    childrenNamed(owner, "tileset")
      .map((element) => {
        const { source } = element.attributes;
        return {
          firstGlobalId: attributesOf(element, problems).count("firstgid", 1),
          source,
          definition: source ? readFile(folder + source) : readDefinition(element, problems),
        };
      })
      .sort((first, second) => first.firstGlobalId - second.firstGlobalId);
}

function readDefinition(element: Element, problems: TiledProblem[]): TilesetDefinition {
  const attributes = attributesOf(element, problems);
  return {
    ...readDescription(element, problems),
    name: attributes.text("name"),
    image: childNamed(element, "image")?.attributes.source ?? "",
    tileCount: Number(attributes.text("tilecount")) || 0,
    objectAnchor: ANCHORS.get(attributes.text("objectalignment")) ?? BOTTOM_LEFT,
    tiles: new Map(
      childrenNamed(element, "tile").map((tile) => [
        attributesOf(tile, problems).id("id"),
        readDescription(tile, problems),
      ]),
    ),
  };
}
