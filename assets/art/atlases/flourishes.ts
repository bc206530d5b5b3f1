/** Small effects that several games draw alike, each in its own size and colours. */

import { type Bitmap, createBitmap } from "../../../tools/art/bitmap.ts";
import { ellipse, type Figure, fill } from "../../../tools/art/shapes/figures.ts";
import { ramp } from "../../../tools/art/shapes/ramps.ts";
import { billow } from "../../../tools/art/shapes/shading.ts";

/** Flat figures from back to front, each with the name of its colour. */
export function layered(width: number, height: number, ...layers: [Figure, string][]): Bitmap {
  const bitmap = createBitmap(width, height);
  for (const [figure, name] of layers) fill(bitmap, figure, name);
  return bitmap;
}

/** A puff of smoke or dust, 6 pixels square, with a frame for each radius. */
export function wisp(keys: string, radii: readonly number[]): Bitmap[] {
  return radii.map((radius) => {
    const bitmap = createBitmap(6, 6);
    billow(bitmap, [[3, 3, radius]], ramp(keys));
    return bitmap;
  });
}

/** A shadow on the ground, which the view draws translucent. */
export function ovalShadow(width: number, height: number, name = "ink"): Bitmap {
  return layered(width, height, [ellipse(width / 2, height / 2, width / 2, height / 2), name]);
}
