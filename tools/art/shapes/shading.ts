/** Gives flat shapes depth, lit from the top left. */

import { type Bitmap, createBitmap, getPixel, stamp } from "../bitmap.ts";
import { colour } from "../palette.ts";
import { outline } from "../transforms.ts";
import { ellipse, type Figure, fill } from "./figures.ts";
import { type Brush, gradient, type Ramp, ramp } from "./ramps.ts";

/** Fills a figure with a raised face. `keys` names its shaded edge, its face and its lit edge. */
export function emboss(target: Bitmap, figure: Figure, keys: string, face?: Brush): void {
  const [dark = 0, middle = 0, light = 0] = ramp(keys);
  fill(target, figure, (x, y) => {
    const open = (across: number, down: number) => !figure(x + 0.5 + across, y + 0.5 + down);
    if (open(0, -1)) return light;
    if (open(0, 1) || open(1, 0)) return dark;
    if (open(-1, 0)) return light;
    return face?.(x, y) ?? middle;
  });
}

/** A round mass: its centre and radius. */
export type Puff = readonly [x: number, y: number, radius: number];

/** Fills shaded balls from first to last. A heap of them makes smoke, dust, fire or foliage. */
export function billow(target: Bitmap, puffs: readonly Puff[], colours: Ramp, blend = 0): void {
  for (const [centreX, centreY, radius] of puffs) {
    const levelAt = (x: number, y: number) =>
      1.2 -
      Math.hypot((x + 0.5 - centreX) / radius + 0.35, (y + 0.5 - centreY) / radius + 0.45) * 0.8;
    fill(target, ellipse(centreX, centreY, radius), gradient(colours, levelAt, blend));
  }
}

/** Draws on a clear sheet as large as `target`, then lays that on it with a line round the edge. */
export function drawOutlined(target: Bitmap, line: string, draw: (layer: Bitmap) => void): void {
  const layer = createBitmap(target.width, target.height);
  draw(layer);
  stamp(target, outline(layer, colour(line)), -1, -1);
}

/** A figure dragged downwards: the sides of a thick slab, to be drawn before its face. */
export function extrude(figure: Figure, depth: number): Figure {
  const drops = Array.from({ length: depth + 1 }, (_, drop) => drop);
  return (x, y) => drops.some((drop) => figure(x, y - drop));
}

/** A brush that swaps the colours already in a picture, key for key: shadows, glows and haze. */
export function tint(picture: Bitmap, fromKeys: string, toKeys: string): Brush {
  const from = ramp(fromKeys);
  const to = ramp(toKeys);
  return (x, y) => to[from.indexOf(getPixel(picture, x, y))] ?? 0;
}
