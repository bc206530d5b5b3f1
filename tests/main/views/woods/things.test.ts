import { expect, it } from "vitest";
import { findGhosts } from "../../../../src/main/views/woods/things.ts";
import type { WoodsLevel } from "../../../../src/shared/games/woods/level.ts";
import { buildTerrain, footOf, Tile } from "../../../../src/shared/games/woods/terrain.ts";

it("leaves a ghost of a taken firefly, but not of a star or of one still there", () => {
  const terrain = buildTerrain({ tiles: ["o*o*"], width: 4, height: 1 } as WoodsLevel);
  const firefly = terrain.cells.indexOf(Tile.firefly);
  expect(findGhosts(terrain, [0, 1, 99])).toEqual([footOf(terrain, firefly)]);
});
