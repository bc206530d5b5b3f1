/** The backdrop of each chapter, as "<layer>-<chapter>", and the light that all chapters share. */

import { type Bitmap, getPixel, paint } from "../../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../../tools/art/grids.ts";
import { PALETTE } from "../../../../../../tools/art/palette.ts";
import { beams, halo, mist } from "./air.ts";
import { dusk } from "./dusk.ts";
import { evening } from "./evening.ts";
import { heart } from "./heart.ts";
import { treetop } from "./layers.ts";
import { night } from "./night.ts";

export function forestSprites(): Sprites {
  const sprites: Sprites = {
    sunbeams: [beams("w")],
    treetop: [treetop("gGe")],
    mist: mist("l"),
    "halo-sky": halo("w", [62, 46, 33]),
    "halo-large": halo("Y", [41, 31, 21]),
    "halo-small": halo("Y", [12, 8]),
  };
  for (const { name, colour } of PALETTE) sprites[`swatch-${name}`] = [paint(2, 2, () => colour)];
  for (const [index, forest] of [evening(), dusk(), night(), heart()].entries()) {
    const zenith = paint(2, 2, () => getPixel(forest.sky, 0, 0));
    for (const [layer, bitmap] of Object.entries({
      ...forest,
      zenith,
      boles: boles(forest.near),
    })) {
      sprites[`${layer}-${index + 1}`] = [bitmap];
    }
  }
  return sprites;
}

/** The top of the nearest trunks, without twigs. Stretched, it makes them as tall as any level. */
function boles(near: Bitmap): Bitmap {
  const isWood = (x: number) => [0, 4, 8].every((y) => getPixel(near, x, y) !== 0);
  return paint(near.width, 2, (x) => (isWood(x - 3) || isWood(x + 3) ? getPixel(near, x, 0) : 0));
}
