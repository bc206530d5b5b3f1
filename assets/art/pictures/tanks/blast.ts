/** Gunfire and explosions. */

import type { Bitmap } from "../../../../tools/art/bitmap.ts";
import { fill, type Point, place, polygon, star } from "../../../../tools/art/shapes/figures.ts";
import { random } from "../../../../tools/art/shapes/noise.ts";
import { ramp } from "../../../../tools/art/shapes/ramps.ts";
import { billow, type Puff } from "../../../../tools/art/shapes/shading.ts";

const FLAME = polygon("-1,0 1,-4 -1,-12 5,-6 11,-10 10,-4 24,0 10,4 12,10 5,6 0,12 1,4");

/** Fires to the right. */
export function drawMuzzleFlash(target: Bitmap, [x, y]: Point, scale: number): void {
  for (const [name, size] of [
    ["red", 1.15],
    ["gold", 1],
    ["lemon", 0.8],
    ["white", 0.58],
  ] as const) {
    fill(target, place(FLAME, x, y, scale * size), name);
  }
}

export function drawBlast(target: Bitmap, [x, y]: Point, scale: number): void {
  const ring = (count: number, distance: number, radius: number) =>
    Array.from({ length: count }, (_, index): Puff => {
      const angle = ((index + random(index, count) * 0.5) / count) * 2 * Math.PI;
      const size = radius * scale * (0.75 + random(count, index) * 0.5);
      return [x + Math.sin(angle) * distance * scale, y - Math.cos(angle) * distance * scale, size];
    });
  billow(target, ring(9, 12, 6), ramp("rRoy"));
  billow(target, ring(7, 6, 6), ramp("oyYY"));
  const spikes = Array.from(
    { length: 16 },
    (_, index) => scale * (index % 2 ? 4 : 8 + random(index) * 8),
  );
  fill(target, star([x, y], spikes), "white");
}
