/** What every large robot is made of: materials, plates and eyes. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import { draw } from "../../../../../art/pictures/drawing/paint.ts";
import { join, type Pen, type Shape } from "../../../../../art/pictures/drawing/pen.ts";

export type Mood = "keen" | "glad" | "beaten";

/** One robot being drawn. */
export interface Sitting {
  target: Bitmap;
  pen: Pen;
  /** A material, as `round` takes it. */
  paint: string;
  /** The palette key of the eyes. */
  eyes: string;
  mood: Mood;
}

export const CHROME = "ksttllw";
export const RUBBER = "knndds";
export const IVORY = "ktllwww";
export const GOLD = "kooyyyYw";
export const SCARLET = "krrRRRQ";

/** Turns a look's four tones into a material. */
export function materialOf([lit, plain, shaded, darkest]: string): string {
  return `k${darkest}${shaded}${shaded}${plain}${plain}${plain}${plain}${lit}${lit}`;
}

/** A box with its corners cut, by its middle and half its size. */
export function plate(
  pen: Pen,
  x: number,
  y: number,
  across: number,
  down: number,
  cut = 2,
): Shape {
  const [left, right, top, bottom] = [x - across, x + across, y - down, y + down];
  return pen.corners([
    [left + cut, top],
    [right - cut, top],
    [right, top + cut],
    [right, bottom - cut],
    [right - cut, bottom],
    [left + cut, bottom],
    [left, bottom - cut],
    [left, top + cut],
  ]);
}

/** Calls `drawSide` for the left side, -1, and then the right, 1. */
export function bothSides(drawSide: (side: number) => void): void {
  for (const side of [-1, 1]) drawSide(side);
}

/** Points written for the right side, on either side. */
export function onSide(side: number, points: string): string {
  return side > 0
    ? points
    : points.replace(/(^| )(-?)/g, (_, gap, minus) => gap + (minus ? "" : "-"));
}

/** A lit eye. `open` is its shape while the robot is keen. */
export function drawEye({ target, pen, eyes, mood }: Sitting, x: number, y: number, open: Shape) {
  const line = (...points: [number, number][]) =>
    pen.line(
      points.map(([across, down]) => [x + across, y + down] as const),
      0.8,
    );
  const shapes = {
    keen: open,
    glad: line([-2.4, 1.5], [0, -1.5], [2.4, 1.5]),
    beaten: join(line([-2, -2], [2, 2]), line([2, -2], [-2, 2])),
  };
  draw(target, shapes[mood], mood === "beaten" ? "red" : eyes);
}
