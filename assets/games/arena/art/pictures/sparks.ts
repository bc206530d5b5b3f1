/** Bolts of light, and the bursts where they start and end. */

import type { Bitmap } from "../../../../../tools/art/bitmap.ts";
import { fill, type Point, star } from "../../../../../tools/art/shapes/figures.ts";
import { random } from "../../../../../tools/art/shapes/noise.ts";
import { draw } from "../../../../art/pictures/drawing/paint.ts";
import { createPen, type Placing } from "../../../../art/pictures/drawing/pen.ts";

/** `keys` run from the edge to the heart. */
export function drawBurst(target: Bitmap, at: Point, radius: number, keys: string): void {
  [...keys].forEach((key, layer) => {
    const size = radius * (1 - (layer / keys.length) * 0.8);
    const radii = Array.from({ length: 16 }, (_, index) =>
      index % 2 ? size * 0.42 : size * (0.65 + random(index, radius) * 0.45),
    );
    fill(target, star(at, radii), key);
  });
}

/** Flies to the right from a muzzle, thickening towards its head. */
export function drawBolt(target: Bitmap, muzzle: Placing, length: number, keys: string): void {
  const pen = createPen(muzzle);
  [...keys].forEach((key, layer) => {
    const radius = 4.6 * (1 - layer / keys.length);
    draw(target, pen.line(`0,0 ${length},0`, radius * 0.45, radius), key);
  });
  drawBurst(target, pen.point([2, 0]), Math.round(10 * pen.scale), keys);
}
