/** A quiet tile for behind menus: stitched quilting, with a game token in each diamond. */

import { type Bitmap, createBitmap } from "../../../../tools/art/bitmap.ts";
import { colour } from "../../../../tools/art/palette.ts";
import {
  ellipse,
  type Figure,
  fill,
  place,
  rectangle,
  union,
} from "../../../../tools/art/shapes/figures.ts";

const SIDE = 64;
const CROSS = union(rectangle(-4, -1, 9, 3), rectangle(-1, -4, 3, 9));
const BUTTONS = union(ellipse(-2.5, 2.5, 2.6), ellipse(3.5, -1.5, 2.6));

export function drawBackdrop(): Bitmap {
  const tile = createBitmap(SIDE, SIDE, colour("ink"));
  const stitches: Figure = (x, y) => {
    const column = Math.floor(x);
    const row = Math.floor(y);
    return (column === row || (column + row) % SIDE === 0) && column % 4 !== 0;
  };
  fill(tile, stitches, "night");
  for (const edge of [0, SIDE]) {
    fill(tile, union(place(CROSS, SIDE / 2, edge), place(BUTTONS, edge, SIDE / 2)), "night");
  }
  return tile;
}
