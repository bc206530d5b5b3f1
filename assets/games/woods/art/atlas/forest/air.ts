/**
 * Skies, mist and light. Every pixel is solid, and the view draws these faintly. A soft edge is
 * made of frames that lie one within another, to be drawn all at once.
 */

import { type Bitmap, paint } from "../../../../../../tools/art/bitmap.ts";
import { colour } from "../../../../../../tools/art/palette.ts";
import { noise, random } from "../../../../../../tools/art/shapes/noise.ts";
import { gradient, ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { swell } from "./strokes.ts";

const SKY = { width: 124, height: 170 };
const MIST_WIDTH = 254;

/** `keys` run from overhead to the horizon. `stars` is their share of the topmost pixels. */
export function sky(keys: string, stars = 0): Bitmap {
  const level = (x: number, y: number) => (y + 5 * swell(x, SKY.width, 1, y >> 1)) / 140;
  const brush = gradient(ramp(keys), level, 0);
  return paint(SKY.width, SKY.height, (x, y) => {
    const isStar = random(x, y) < stars * (1 - y / 120);
    return isStar ? colour(random(y, x) < 0.3 ? "w" : "t") : brush(x, y);
  });
}

/** A sun or a moon. `keys` are its markings and its face. */
export function orb(radius: number, keys: string): Bitmap {
  const [marks = 0, face = 0] = ramp(keys);
  return paint(2 * radius, 2 * radius, (x, y) => {
    if (Math.hypot(x + 0.5 - radius, y + 0.5 - radius) > radius) return 0;
    const isShaded = Math.hypot(x + 4 - radius, y + 3 - radius) > radius + 1;
    return isShaded || noise(x / 5, y / 4) > 0.68 ? marks : face;
  });
}

export function halo(key: string, radii: readonly number[]): Bitmap[] {
  const light = colour(key);
  return radii.map((radius) =>
    paint(2 * radius, 2 * radius, (x, y) =>
      Math.hypot(x + 0.5 - radius, y + 0.5 - radius) <= radius ? light : 0,
    ),
  );
}

/** Slanting beams from the top left, which thin away before they land. */
export function beams(key: string): Bitmap {
  const shafts = [
    { middle: 12, half: 11, length: 170 },
    { middle: 30, half: 3, length: 130 },
    { middle: 50, half: 7, length: 160 },
  ];
  const light = colour(key);
  return paint(140, 170, (x, y) => {
    const across = x - Math.floor(y / 2);
    const isLit = shafts.some(
      ({ middle, half, length }) =>
        Math.abs(across - middle) < half && y < length - 55 * noise(across / 2.5, length),
    );
    return isLit ? light : 0;
  });
}

/** A band of low mist that repeats sideways. */
export function mist(key: string): Bitmap[] {
  return [11, 5].map((depth) =>
    paint(MIST_WIDTH, 40, (x, y) => {
      const middle = 20 + 4 * swell(x, MIST_WIDTH, 1, 3);
      return Math.abs(y - middle) < depth + 5 * swell(x, MIST_WIDTH, 2, depth) ? colour(key) : 0;
    }),
  );
}
