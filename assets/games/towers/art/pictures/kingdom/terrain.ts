/** What the lands' ground is made of. Across the map, 0 is its middle. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import { PALETTE } from "../../../../../../tools/art/palette.ts";
import { everywhere, fill } from "../../../../../../tools/art/shapes/figures.ts";
import { noise, random } from "../../../../../../tools/art/shapes/noise.ts";
import { ramp, tone } from "../../../../../../tools/art/shapes/ramps.ts";
import { createPen } from "../../../../../art/pictures/drawing/pen.ts";
import plan from "./plan.json" with { type: "json" };

export const MIDDLE = plan.width / 2;
export const MAP = createPen({ at: [MIDDLE, 0] });

const COLOURS = new Map(PALETTE.map(({ key, colour }) => [key, colour]));

export type Rows = readonly [top: number, bottom: number];
export type Field = (x: number, y: number) => number;
/** The row at which a border crosses each column. */
export type Border = (x: number) => number;

/** `keyAt` gives a palette key, or nothing to leave the pixel. */
export function paintRows(
  map: Bitmap,
  [top, bottom]: Rows,
  keyAt: (x: number, y: number) => string | undefined,
): void {
  const brush = (x: number, y: number) => COLOURS.get(keyAt(x - MIDDLE, y)) ?? 0;
  fill(map, everywhere, brush, { left: 0, right: map.width, top, bottom });
}

/** From 0 to 1, in patches that are `size` wide and flattened by the view. */
export function patches(size: number, seed: number): Field {
  return (x, y) =>
    0.75 * noise(x / size + seed * 17, (2 * y) / size) +
    0.25 * noise((3 * x) / size, (6 * y) / size + seed * 17);
}

export function border(row: number, sway: number): Border {
  return (x) => Math.round(row + sway * (noise(x / 46, row) - 0.5) + 4 * noise(x / 7, row + 1));
}

/** Pixels inside the edge of ragged ovals, each written "x,y,across,down". Negative outside. */
export function depthIn(ovals: string): Field {
  const parsed = ovals.split(" ").map((oval) => {
    const [middle = 0, row = 0, across = 1, down = 1] = oval.split(",").map(Number);
    return { middle, row, across, down };
  });
  const ragged = patches(14, 1);
  return (x, y) => {
    let depth = -Infinity;
    for (const { middle, row, across, down } of parsed) {
      const out = Math.sqrt(((x - middle) / across) ** 2 + ((y - row) / down) ** 2);
      depth = Math.max(depth, down * (1 - out));
    }
    return depth + 5 * (ragged(x, y) - 0.5);
  };
}

/** The key of the first band whose least value is reached. */
export function band(value: number, leastOf: Record<string, number>): string | undefined {
  for (const key in leastOf) if (value >= (leastOf[key] ?? 0)) return key;
  return undefined;
}

/** Short level strokes, as of ripples or tufts. About `share` of all places for one have it. */
export function isDash(x: number, y: number, length: number, share: number): boolean {
  return random(Math.floor((x + y * 5) / length), y) < share;
}

/** The rock face beneath a border. `keys` runs from its shadow to its lit side. */
export function drawCliff(map: Bitmap, edge: Border, height: number, keys: string): void {
  const tones = ramp(keys);
  for (let x = -MIDDLE; x < MIDDLE; x++) {
    const [top, left] = [edge(x), x + MIDDLE];
    const light = 0.35 + 0.65 * noise(x / 2.5, top / 40) + 0.12 * (edge(x + 2) - edge(x - 2));
    const brush = (_: number, y: number) => {
      const isRim = y === top || y === top + height - 1;
      return tone(tones, isRim ? 0 : light - (0.45 * (y - top)) / height);
    };
    fill(map, everywhere, brush, { left, right: left + 1, top, bottom: top + height });
  }
}
