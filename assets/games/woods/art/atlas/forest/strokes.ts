/**
 * Marks on a picture that repeats sideways: what leaves by one edge comes back by the other. Each
 * visits only the pixels near it, because a layer of forest takes thousands.
 */

import { type Bitmap, type Colour, setPixel } from "../../../../../../tools/art/bitmap.ts";
import type { Point } from "../../../../../../tools/art/shapes/figures.ts";
import { mix, random } from "../../../../../../tools/art/shapes/noise.ts";

/** Gives the next repeatable number between two bounds. */
export type Dice = (least: number, most: number) => number;

export function createDice(seed: number): Dice {
  let rolls = 0;
  return (least, most) => mix(least, most, random(seed, rolls++));
}

export function dot(layer: Bitmap, x: number, y: number, colour: Colour): void {
  const column = ((Math.floor(x) % layer.width) + layer.width) % layer.width;
  if (colour !== 0) setPixel(layer, column, Math.floor(y), colour);
}

/** An ellipse. `colourAt` is given the place within it, from -1 to 1 each way. */
export function dab(
  layer: Bitmap,
  [centreX, centreY]: Point,
  [across, down]: Point,
  colourAt: (right: number, below: number) => Colour,
): void {
  for (let y = Math.floor(centreY - down); y <= centreY + down; y++) {
    for (let x = Math.floor(centreX - across); x <= centreX + across; x++) {
      const [right, below] = [(x + 0.5 - centreX) / across, (y + 0.5 - centreY) / down];
      if (right ** 2 + below ** 2 <= 1) dot(layer, x, y, colourAt(right, below));
    }
  }
}

/** Visits a curve, pulled towards `bend`, in steps of less than a pixel. */
export function along(
  [from, bend, to]: readonly [Point, Point, Point],
  visit: (at: Point, share: number) => void,
): void {
  const length = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const steps = Math.ceil(1.5 * (length(from, bend) + length(bend, to)));
  for (let step = 0; step <= steps; step++) {
    const share = step / steps;
    const on = (axis: 0 | 1) =>
      mix(mix(from[axis], bend[axis], share), mix(bend[axis], to[axis], share), share);
    visit([on(0), on(1)], share);
  }
}

/** A pointed leaf that grows from `stalk`. An angle of 0 points right, and angles turn clockwise. */
export function leaf(layer: Bitmap, stalk: Point, angle: number, length: number, fill: Colour) {
  for (let run = 0; run <= length; run += 0.5) {
    const girth = 0.55 + Math.sin((run / length) * Math.PI) * length * 0.2;
    const at: Point = [stalk[0] + Math.cos(angle) * run, stalk[1] + Math.sin(angle) * run];
    dab(layer, at, [girth, girth], () => fill);
  }
}

/** A smooth wave from -1 to 1 that repeats exactly once in `width`, with about `crests` crests. */
export function swell(x: number, width: number, crests: number, seed: number): number {
  const wave = (count: number, order: number) =>
    Math.sin(2 * Math.PI * ((x / width) * count + random(seed, order)));
  return 0.55 * wave(crests, 0) + 0.3 * wave(2 * crests + 1, 1) + 0.15 * wave(5 * crests + 2, 2);
}

/** Calls `place` at `count` roughly even places across the layer. */
export function spread(
  layer: Bitmap,
  count: number,
  dice: Dice,
  place: (x: number, index: number) => void,
): void {
  for (let index = 0; index < count; index++) {
    place(((index + dice(0.2, 0.8)) / count) * layer.width, index);
  }
}
