/** Gunfire and explosions. */

import type { Bitmap } from "../../../../../tools/art/bitmap.ts";
import { fill, type Point, place, polygon, star } from "../../../../../tools/art/shapes/figures.ts";
import { random } from "../../../../../tools/art/shapes/noise.ts";
import { ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { billow, type Puff } from "../../../../../tools/art/shapes/shading.ts";

const FLAME = polygon("-1,0 2,-2.5 1,-10 6,-5 13,-8 12,-3.5 26,0 12,3.5 13,8 6,5 1,10 2,2.5");
const FLAME_LAYERS = { red: 1.14, orange: 1.04, gold: 0.92, lemon: 0.76, white: 0.55 };

/** Fires to the right. */
export function drawMuzzleFlash(target: Bitmap, at: Point, scale: number): void {
  for (const [name, size] of Object.entries(FLAME_LAYERS)) {
    fill(target, place(FLAME, ...at, scale * size), name);
  }
}

/** A fireball about 36 pixels across, with smoke behind it. */
export function drawBlast(target: Bitmap, [x, y]: Point): void {
  const ring = (count: number, distance: number, radius: number, rise: number) =>
    Array.from({ length: count }, (_, index): Puff => {
      const angle = ((index + random(index, count) * 0.5) / count) * 2 * Math.PI;
      const size = radius * (0.75 + random(count, index) * 0.5);
      return [x + Math.sin(angle) * distance, y - rise - Math.cos(angle) * distance, size];
    });
  const spikes = (count: number, inner: number, outer: number) =>
    star(
      [x, y],
      Array.from({ length: count * 2 }, (_, index) =>
        index % 2 ? inner : outer * (0.6 + random(index, count) * 0.4),
      ),
    );
  billow(target, ring(9, 10, 5.5, 4), ramp("nmmr"));
  fill(target, spikes(9, 7, 24), "gold");
  billow(target, ring(9, 8.5, 4.5, 1), ramp("RRooy"));
  billow(target, ring(7, 4.5, 4.5, 0), ramp("oyyY"));
  fill(target, spikes(9, 5.5, 14), "lemon");
  fill(target, spikes(9, 4, 10), "white");
}
