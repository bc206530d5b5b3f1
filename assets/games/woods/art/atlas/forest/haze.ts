/**
 * Distance. Each layer is painted in the palette, and then seen through all the haze in front of it.
 * Mixing that in here spares a phone three passes over the whole screen in every frame.
 */

import type { Bitmap, Colour } from "../../../../../../tools/art/bitmap.ts";
import { colour } from "../../../../../../tools/art/palette.ts";
import { mix } from "../../../../../../tools/art/shapes/noise.ts";
import { mapPixels } from "../../../../../../tools/art/transforms.ts";
import type { Forest } from "./layers.ts";

/** A palette colour, and its opacity. */
type Wash = readonly [name: string, opacity: number];

/** The washes lie in front of the far, middle and near trees. */
export function hazed(forest: Forest, washes: readonly [Wash, Wash, Wash]): Forest {
  const behind = (layer: Bitmap, first: number) =>
    mapPixels(layer, (pixel) => washes.slice(first).reduce(veil, pixel));
  return {
    ...forest,
    sky: behind(forest.sky, 0),
    orb: behind(forest.orb, 2),
    ridge: behind(forest.ridge, 0),
    far: behind(forest.far, 0),
    middle: behind(forest.middle, 1),
    near: behind(forest.near, 2),
  };
}

function veil(pixel: Colour, [name, opacity]: Wash): Colour {
  const channel = (shift: number) =>
    Math.round(mix((pixel >>> shift) & 255, (colour(name) >>> shift) & 255, opacity)) << shift;
  return (channel(24) | channel(16) | channel(8) | 255) >>> 0;
}
