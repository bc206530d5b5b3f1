/** Shades flat shapes as the turned and pressed parts of a toy, lit from the top left. */

import type { Bitmap } from "../../../../tools/art/bitmap.ts";
import type { Point } from "../../../../tools/art/shapes/figures.ts";
import { ramp, tone } from "../../../../tools/art/shapes/ramps.ts";
import { draw, model } from "./paint.ts";
import type { Shape } from "./pen.ts";

/** Each material is an outline and then its tones from dark to light. */
export const IRON = "knddssstl";
export const STEEL = "ksttllw";
export const RED = "kmrrRRRoQ";
export const BRASS = "uBooyyYw";
export const TIMBER = "ubbBBaA";
export const STONE = "nsttllww";

/** How much a surface curves across and down. */
const BALL: Point = [0.85, 0.85];
export const UPRIGHT: Point = [1, 0];
export const LYING: Point = [0, 1];

/** Where a pixel lies between the shape's two edges along a direction, from -1 to 1. */
function between({ covers }: Shape, [x, y]: Point, [across, down]: Point): number {
  const reach = (way: number) => {
    let steps = 1;
    while (covers(x + 0.5 + across * way * steps, y + 0.5 + down * way * steps)) steps++;
    return steps - 0.5;
  };
  const [before, after] = [reach(-1), reach(1)];
  return (before - after) / (before + after);
}

/** `markAt` brightens or darkens single pixels, for joints and grain. */
export function round(
  target: Bitmap,
  shape: Shape,
  material: string,
  [across, down] = BALL,
  markAt: (x: number, y: number) => number = () => 0,
): void {
  const tones = ramp(material.slice(1));
  model(target, shape, `${material.charAt(0)}...`);
  draw(target, shape, (x, y) => {
    const sideways = across && across * (between(shape, [x, y], [1, 0]) + 0.45);
    const downwards = down && down * (between(shape, [x, y], [0, 1]) + 0.45);
    return tone(tones, 1.02 - 0.68 * Math.hypot(sideways, downwards) + markAt(x, y));
  });
}
