import { expect, test } from "vitest";
import { TILE, VIEW, type WoodsLevel } from "../../../../src/games/woods/model/level.ts";
import { buildTerrain } from "../../../../src/games/woods/model/terrain.ts";
import { Ground } from "../../../../src/games/woods/view/ground.ts";
import { drawTiles } from "../../../../src/games/woods/view/tiles.ts";
import { packTerrain } from "../../../../src/shared/snapshot.ts";

const WHOLE = ["..B...==..BB", "#SS##FFF####", "#####FFF####"].map((row) => row.repeat(4));
const FALLEN = WHOLE.map((row) => row.replaceAll("F", "."));

const tilemapOf = (tiles: string[]) => ({
  terrain: buildTerrain({ tiles, width: 48, height: tiles.length } as WoodsLevel),
  theme: 3 as const,
  difficulty: "normal" as const,
});

/** What is drawn within a screen whose left edge is at `left`, in order. */
function picture(left: number, draw: (context) => void) {
  const drawn: unknown[] = [];
  const note = (region, x: number, y: number) => {
    if (x > left - TILE && x < left + VIEW.narrowest && y > -TILE && y < VIEW.height)
      drawn.push([region, x, y]);
  };
  const region = (sprite: string, frame: number) => `${sprite} ${frame}`;
  draw({
    painter: { width: VIEW.narrowest, draw: (_, shown, x, y) => note(shown, x, y) },
    atlas: { region, place: (_, sprite, frame, x, y) => note(region(sprite, frame), x, y) },
  });
  return drawn;
}

test("the ground keeps up with scrolling, and with floors that fall and come back", () => {
  const ground = new Ground(tilemapOf(WHOLE));
  for (const [tiles, x] of [
    [WHOLE, 0],
    [FALLEN, 0],
    [FALLEN, 37.5],
    [WHOLE, 400],
    [WHOLE, 37.5],
  ] as const) {
    const tilemap = tilemapOf(tiles);
    ground.accept(packTerrain(tilemap.terrain));
    const expected = picture(x, (context) => drawTiles(context, tilemap, [0, 0, 48, 15]));
    expect(expected).not.toEqual([]);
    expect(picture(x, (context) => ground.draw(context, { x, y: 0 }))).toEqual(expected);
  }
});
