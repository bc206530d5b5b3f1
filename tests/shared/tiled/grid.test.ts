/** Which tile a global id means, and in which cell a tile or an object lies. */

import { expect, test } from "vitest";
import { placeObject, placeTiles } from "../../../src/shared/tiled/grid.ts";
import { readTiledMap } from "../../../src/shared/tiled/read-tiled-map.ts";
import { FLIP, resolveTile } from "../../../src/shared/tiled/tiles.ts";
import { accepted, csvLayer, element, tmx } from "./build-tmx.ts";

const read = (...content: string[]) => accepted(readTiledMap(tmx({}, ...content)));

test("a tile's id counts from the start of its own tileset", () => {
  const { tilesets } = read(...[30, 1, 10].map((firstgid) => element("tileset", { firstgid })));
  const ids = [1, 9, 10, 29, 30, 99].map((globalId) => resolveTile(tilesets, globalId)?.id);
  expect(ids).toEqual([0, 8, 0, 19, 0, 69]);
});

test("the top four bits are flags", () => {
  expect(resolveTile([], FLIP.horizontal + FLIP.diagonal + 0x1000_0000 + 5)).toMatchObject({
    id: 4,
    flips: { horizontal: true, vertical: false, diagonal: true },
  });
  expect(resolveTile([], FLIP.vertical)).toBeUndefined();
});

test("a layer's offset moves its tiles to the nearest cell", () => {
  const map = read(csvLayer("floor", [0, 0, 7, 0], { offsetx: 15, offsety: 3 }));
  const placed = map.layers.flatMap((layer) =>
    layer.kind === "tiles" ? [...placeTiles(map, layer)] : [],
  );
  expect(placed).toMatchObject([{ column: 1, row: 1, tile: { id: 6 } }]);
});

test.each([
  ["a tile, anchored bottom-left", { gid: 1, x: 16, y: 48 }],
  ["a tile without a size", { gid: 1, x: 16, y: 48, width: undefined, height: undefined }],
  ["a tile off the grid", { gid: 1, x: 9, y: 55 }],
  ["a tile turned a quarter", { gid: 1, x: 16, y: 32, rotation: 90 }],
  ["a tile turned back a quarter", { gid: 1, x: 32, y: 48, rotation: -90 }],
  ["a tile anchored in its centre", { gid: 10, x: 26, y: 38 }],
  ["a rectangle, anchored top-left", { x: 16, y: 32 }],
  ["a large rectangle", { x: 16, y: 32, width: 64, height: 64 }],
  ["a point", { x: 31, y: 47, width: 0, height: 0 }],
])("%s is in the cell where Tiled shows it", (_, attributes) => {
  const map = read(
    element("tileset", { firstgid: 1 }),
    element("tileset", { firstgid: 10, objectalignment: "center" }),
    element(
      "objectgroup",
      { offsetx: 32 },
      element("object", { width: 16, height: 16, ...attributes }),
    ),
  );
  const placed = map.layers.flatMap((layer) =>
    layer.kind === "objects" ? layer.objects.map((object) => placeObject(map, layer, object)) : [],
  );
  expect(placed).toMatchObject([{ column: 3, row: 2 }]);
});
