/**
 * Assembles each biome's tiles from the parts in biomes/<name>.txt:
 *
 * - floor: repeated to fill a cell; marks: scattered over it; details: one per rare variant
 * - brick, steel: quarters of a cell
 * - pool: repeated to fill a cell; ripple: four frames, placed about it
 * - bank: the strip along the water's top edge, then along its bottom edge
 * - cover: a clump of the canopy, or the whole of it
 */

import { type Bitmap, createBitmap, getPixel, paint } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import {
  compose,
  type Placement,
  recolour,
  scroll,
  transpose,
} from "../../../../../tools/art/transforms.ts";
import { openSheet, type Sheet, sequence } from "../../../../art/atlases/sheet.ts";

const particles = openSheet(new URL("particles.txt", import.meta.url));
const ice = openSheet(new URL("ice.txt", import.meta.url));

const CELL = 16;
const CANOPY = 20;

/** Positions within a tile, for each of its variants. */
type Layouts = [left: number, top: number][][];

interface Biome {
  /** The bricks' four tones from light to dark, for their chips. */
  chips: string;
  canopy: Layouts;
}

const WHOLE: Layouts = [[[0, 0]], [[0, 0]], [[0, 0]]];

// biome-ignore format: one variant a line
const BIOMES: Record<string, Biome> = {
  meadow: { chips: "oRrm", canopy: WHOLE },
  desert: { chips: "aBbu", canopy: WHOLE },
  harbour: { chips: "AaBb", canopy: WHOLE },
  snow: { chips: "QRrm", canopy: [
    [[0, 0], [7, 0], [3, 4]],
    [[4, 0], [0, 4], [7, 4]],
    [[7, 0], [0, 1], [5, 4]],
  ] },
  foundry: { chips: "aBbm", canopy: WHOLE },
};

// biome-ignore format: one variant a line
const MARKS: Layouts = [
  [[2, 3], [9, 11]],
  [[10, 2]],
  [[8, 5], [2, 12]],
  [[4, 8]],
];

// biome-ignore format: a table of positions
const RIPPLES = [[1, 2], [9, 6], [3, 10], [11, 13]] as const;

function fillCell(pattern: Bitmap): Bitmap {
  return paint(CELL, CELL, (x, y) => getPixel(pattern, x % pattern.width, y % pattern.height));
}

function ground(sheet: Sheet): Bitmap[] {
  const floor = (variant: number) => fillCell(sheet.frame("floor", variant));
  const plain = MARKS.map((spots, variant) =>
    compose(
      floor(variant),
      spots.map((spot, index) => [sheet.frame("marks", variant + index), ...spot]),
    ),
  );
  const detailed = sequence(4, (variant) =>
    compose(floor(0), [[sheet.frame("details", variant), 3 + (variant % 2), 3 + (variant >> 1)]]),
  );
  return [...plain, ...detailed];
}

function wall(sheet: Sheet, name: string, quarters: number[]): Bitmap {
  return compose(
    createBitmap(CELL, CELL),
    quarters.map((quarter, place) => [
      sheet.frame(name, quarter),
      (place % 2) * 8,
      (place >> 1) * 8,
    ]),
  );
}

function water(sheet: Sheet): Bitmap[] {
  return sequence(4, (frame) =>
    compose(
      fillCell(sheet.frame("pool")),
      RIPPLES.map(([left, top], index): Placement => {
        const ripple = sheet.frame("ripple", frame + index);
        return [scroll(compose(createBitmap(CELL, CELL), [[ripple, 0, 0]]), left, top), 0, 0];
      }),
    ),
  );
}

function edges(sheet: Sheet, strip: string): Bitmap[] {
  const [shaded, lit] = [sheet.frame(strip, 0), sheet.frame(strip, 1)];
  const top = compose(createBitmap(CELL, CELL), [[shaded, 0, 0]]);
  const bottom = compose(createBitmap(CELL, CELL), [[lit, 0, CELL - lit.height]]);
  return [top, transpose(bottom), bottom, transpose(top)];
}

function trees(sheet: Sheet, layouts: Layouts): Bitmap[] {
  return layouts.map((spots, variant) =>
    compose(
      createBitmap(CANOPY, CANOPY),
      spots.map((spot, index) => [sheet.frame("cover", variant + index), ...spot]),
    ),
  );
}

function biomeSprites([name, { chips, canopy }]: [string, Biome]): Sprites {
  const sheet = openSheet(new URL(`biomes/${name}.txt`, import.meta.url));
  return {
    [`${name}-ground`]: ground(sheet),
    [`${name}-brick`]: [wall(sheet, "brick", [0, 1, 2, 0]), wall(sheet, "brick", [1, 0, 3, 2])],
    [`${name}-steel`]: [wall(sheet, "steel", [0, 1, 1, 0])],
    [`${name}-water`]: water(sheet),
    [`${name}-shore`]: edges(sheet, "bank"),
    [`${name}-trees`]: trees(sheet, canopy),
    [`debris-${name}`]: particles.frames("chips").map((chip) => recolour(chip, "oRrm", chips)),
  };
}

export function terrainSprites(): Sprites {
  const slicks = ["ice", "oil"].map((name) => ({
    [name]: ice.frames(name),
    [`${name}-rim`]: edges(ice, `${name}-rim`),
  }));
  return Object.assign({}, ...slicks, ...Object.entries(BIOMES).map(biomeSprites));
}
