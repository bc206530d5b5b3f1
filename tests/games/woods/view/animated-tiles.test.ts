import { expect, it } from "vitest";
import type { WoodsLevel } from "../../../../src/games/woods/model/level.ts";
import { buildTerrain, footOf, Tile } from "../../../../src/games/woods/model/terrain.ts";
import { findGhosts } from "../../../../src/games/woods/view/animated-tiles.ts";

it("leaves a ghost of a taken firefly, but not of a star or of one still there", () => {
  const terrain = buildTerrain({ tiles: ["o*o*"], width: 4, height: 1 } as WoodsLevel);
  const firefly = terrain.cells.indexOf(Tile.firefly);
  expect(findGhosts(terrain, [0, 1, 99])).toEqual([footOf(terrain, firefly)]);
});
