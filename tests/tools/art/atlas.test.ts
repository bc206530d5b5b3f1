import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GAME_IDS } from "../../../src/games/registry.ts";
import { MAXIMUM_WIDTH, packAtlas } from "../../../tools/art/atlas.ts";
import { createBitmap, getPixel, paint } from "../../../tools/art/bitmap.ts";
import { parseGrids } from "../../../tools/art/grids.ts";
import { colour, PALETTE } from "../../../tools/art/palette.ts";
import { outline, recolour, rotate, scroll } from "../../../tools/art/transforms.ts";
import { drawSprites } from "../../../tools/steps/atlases.ts";

function grid(...rows: string[]) {
  return parseGrids(`@grid\n${rows.join("\n")}`).grid?.[0] ?? createBitmap(0, 0);
}

describe("packing", () => {
  test("every frame is found whole, in order, inside a transparent gutter", () => {
    const size = fc.tuple(fc.integer({ min: 1, max: 400 }), fc.integer({ min: 1, max: 8 }));
    fc.assert(
      fc.property(fc.array(size, { minLength: 1, maxLength: 12 }), (sizes) => {
        const bitmaps = sizes.map(([width, height], index) =>
          createBitmap(width, height, index + 1),
        );
        const { image, frames } = packAtlas({ sprite: bitmaps });
        const found = frames.sprite?.map(([left, top, width, height]) =>
          paint(width + 2, height + 2, (x, y) => getPixel(image, left + x - 1, top + y - 1)),
        );
        expect(found).toEqual(bitmaps.map((bitmap) => outline(bitmap, 0)));
        expect(image.width).toBeLessThanOrEqual(MAXIMUM_WIDTH);
      }),
    );
  });

  test("a frame too wide for the atlas is refused", () => {
    expect(() => packAtlas({ sky: [createBitmap(1023, 1)] })).toThrow("sprite sky is 1023 wide");
  });

  test("frames that are alike share one place", () => {
    const { frames } = packAtlas({ still: [grid("kw")], walk: [grid("wk"), grid("kw")] });
    expect(frames.walk?.[1]).toEqual(frames.still?.[0]);
    expect(frames.walk?.[0]).not.toEqual(frames.still?.[0]);
  });

  test("an atlas taller than a phone's textures is refused", () => {
    expect(() => packAtlas({ pole: [createBitmap(1, 4095)] })).toThrow("the atlas is 4097 tall");
  });

  test("a sprite without frames is refused", () => {
    expect(() => packAtlas({ ghost: [] })).toThrow("sprite ghost has no frames");
  });
});

describe("transforms", () => {
  test("rotation is clockwise", () => {
    expect(rotate(grid("kw", "..", ".y"), 1)).toEqual(grid("..k", "y.w"));
  });

  test("recolouring swaps all keys at once", () => {
    expect(recolour(grid("kw.y"), "kw", "wk")).toEqual(grid("wk.y"));
  });

  test("scrolling wraps round", () => {
    expect(scroll(grid("kwy"), 1, 0)).toEqual(grid("ykw"));
  });

  test("an outline has round corners unless asked for square ones", () => {
    expect(outline(grid("w"))).toEqual(grid(".k.", "kwk", ".k."));
    expect(outline(grid("w"), colour("ink"), "square")).toEqual(grid("kkk", "kwk", "kkk"));
  });
});

const HAZED = /^(sky|zenith|orb|ridge|far|middle|near|boles)-\d$/;

describe.each(GAME_IDS)("the %s atlas", (game) => {
  test("keeps to the palette, but for the haze of the forest", async () => {
    const sprites = Object.entries(await drawSprites(game));
    const { image } = packAtlas(Object.fromEntries(sprites.filter(([name]) => !HAZED.test(name))));
    const allowed = new Set([0, ...PALETTE.map((entry) => entry.colour)]);
    expect([...new Set(image.pixels)].filter((pixel) => !allowed.has(pixel))).toEqual([]);
  });
});

test("tank terrain fills its cell", async () => {
  const tiles = Object.entries(await drawSprites("tanks")).filter(([name]) =>
    /^ice$|-(ground|brick|steel|water)$/.test(name),
  );
  expect(tiles).toHaveLength(21);
  for (const [name, frames] of tiles) {
    for (const { width, height, pixels } of frames) {
      expect([width, height, pixels.includes(0)], name).toEqual([16, 16, false]);
    }
  }
});
