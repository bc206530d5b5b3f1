/** Reduces a continuous brightness to palette colours. */

import type { Colour } from "../bitmap.ts";
import { colour } from "../palette.ts";

/** Colours from dark to light. */
export type Ramp = readonly Colour[];

/** Chooses the colour of a pixel. Zero leaves the pixel as it is. */
export type Brush = (x: number, y: number) => Colour;

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** Makes a ramp from palette keys, such as "mroyY". Repeat a key to widen its band. */
export function ramp(keys: string): Ramp {
  return [...keys].map(colour);
}

/** The colour nearest to `level`, where 0 is the first of the ramp and 1 the last. */
export function tone(colours: Ramp, level: number): Colour {
  const last = colours.length - 1;
  return colours[Math.max(0, Math.min(last, Math.round(level * last)))] ?? 0;
}

/**
 * A brush that runs through a ramp as `levelAt` runs from 0 to 1. `blend` is the share of each band
 * that is dithered into its neighbours: 0 gives hard bands.
 */
export function gradient(
  colours: Ramp,
  levelAt: (x: number, y: number) => number,
  blend = 0.5,
): Brush {
  return (x, y) => {
    const threshold = ((BAYER[(y & 3) * 4 + (x & 3)] ?? 0) + 0.5) / 16 - 0.5;
    return tone(colours, levelAt(x, y) + (threshold * blend) / Math.max(1, colours.length - 1));
  };
}
