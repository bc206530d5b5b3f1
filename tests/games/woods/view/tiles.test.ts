import { describe, expect, it } from "vitest";
import type { WoodsLevel } from "../../../../src/games/woods/model/level.ts";
import { buildTerrain } from "../../../../src/games/woods/model/terrain.ts";
import { piecesAt } from "../../../../src/games/woods/view/tiles.ts";
import type { Difficulty } from "../../../../src/shared/round.ts";

const TRAPPED = ["..o.....*...", "#SS##FFF#FS#", "#####FFF####", "#####FFF####"];
const replacing = (symbols: RegExp, by: string) => TRAPPED.map((row) => row.replace(symbols, by));

function picture(tiles: string[], difficulty: Difficulty) {
  const terrain = buildTerrain({ tiles, width: 12, height: tiles.length } as WoodsLevel);
  return terrain.cells.flatMap((_, cell) =>
    piecesAt({ terrain, theme: 3, difficulty }, cell % 12, Math.floor(cell / 12)).flat(),
  );
}

const count = (difficulty: Difficulty, prefix: string) =>
  picture(TRAPPED, difficulty).filter(([sprite]) => sprite.startsWith(prefix)).length;

describe("the ground", () => {
  it("shows traps exactly as earth on hard", () => {
    expect(picture(TRAPPED, "hard")).toEqual(picture(replacing(/[SF]/g, "#"), "hard"));
  });

  it("has a tell, and no sign, on the surface of each trap on normal", () => {
    expect([count("normal", "tell-"), count("normal", "trap-mark")]).toEqual([7, 0]);
  });

  it("has a sign over each trap on easy", () => {
    expect(count("easy", "trap-mark")).toBe(7);
  });

  it("does not change when a star or a firefly is taken", () => {
    expect(picture(replacing(/[o*]/g, "."), "normal")).toEqual(picture(TRAPPED, "normal"));
  });
});
