import { describe, expect, it } from "vitest";
import type { WoodsLevel } from "../../../../src/games/woods/model/level.ts";
import { buildTerrain } from "../../../../src/games/woods/model/terrain.ts";
import { findHollow } from "../../../../src/games/woods/view/great-tree.ts";
import { piecesAt } from "../../../../src/games/woods/view/tiles.ts";

const trunk = (height: number) =>
  buildTerrain({ tiles: Array(height).fill(".#.#."), width: 5, height } as WoodsLevel);

const wallOf = (height: number) =>
  piecesAt({ terrain: trunk(height), theme: 1, difficulty: "normal" }, 1, 2)[0][0]?.[0];

describe("a great tree", () => {
  it("is any level that is taller than it is wide", () => {
    expect([wallOf(5), wallOf(6)]).toEqual(["earth-1", "bark"]);
    expect(findHollow(trunk(5)).size).toBe(0);
  });

  it("is hollow between its walls, and nowhere else", () => {
    expect([...findHollow(trunk(6))]).toEqual([2, 7, 12, 17, 22, 27]);
  });
});
