/** Puts shapes on a picture, flat or modelled by the light. */

import { type Bitmap, createBitmap, setPixel } from "../../../../tools/art/bitmap.ts";
import { colour } from "../../../../tools/art/palette.ts";
import { fill, type Point, shapeOf } from "../../../../tools/art/shapes/figures.ts";
import { type Brush, ramp } from "../../../../tools/art/shapes/ramps.ts";
import type { Shape } from "./pen.ts";

/** Steps towards the light. */
export const FROM_LEFT: Point = [-1, -1];
export const FROM_RIGHT: Point = [1, -1];

/** Paints a shape with a brush, or with the palette colour of that name. */
export function draw(target: Bitmap, shape: Shape, brush: Brush | string): void {
  fill(target, shape.covers, brush, shape);
}

export function dot(target: Bitmap, [x, y]: Point, name: string): void {
  setPixel(target, Math.floor(x), Math.floor(y), colour(name));
}

/**
 * Paints a rounded thing. `keys` names its outline ("." for none), shadow, body and lit edge, and
 * `depth` is the width of the shadow in pixels.
 */
export function model(
  target: Bitmap,
  shape: Shape,
  keys: string,
  light = FROM_LEFT,
  depth = 2,
): void {
  const [line = 0, shadow = 0, body = 0, lit = 0] = ramp(keys);
  const margin = Math.ceil(depth) + 1;
  const left = Math.max(-margin, Math.floor(shape.left) - 1);
  const top = Math.max(-margin, Math.floor(shape.top) - 1);
  const right = Math.min(target.width + margin, Math.ceil(shape.right) + 1);
  const bottom = Math.min(target.height + margin, Math.ceil(shape.bottom) + 1);
  if (right <= left || bottom <= top) return;

  const mask = createBitmap(right - left, bottom - top);
  const covers = (x: number, y: number) => shape.covers(x + left, y + top);
  draw(mask, { covers, left: 0, top: 0, right: mask.width, bottom: mask.height }, "ink");
  const inMask = shapeOf(mask);
  draw(target, { covers: () => true, left, top, right, bottom }, (x, y) => {
    const inside = (across: number, down: number) =>
      inMask(x - left + 0.5 + across, y - top + 0.5 + down);
    const open = (steps: number) => !inside(light[0] * steps, light[1] * steps);
    if (!inside(0, 0))
      return inside(1, 0) || inside(-1, 0) || inside(0, 1) || inside(0, -1) ? line : 0;
    if (open(Math.max(1, depth / 2.5))) return lit;
    return open(-depth) ? shadow : body;
  });
}
