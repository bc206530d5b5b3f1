/** What drifts over the map. Each mote's place is a formula of the time, so nothing is stored. */

import type { Point } from "../../../shared/geometry.ts";
import { wrap } from "../../../shared/numbers.ts";
import type { Context, Sprite } from "./art.ts";

export interface Weather {
  sprite: Sprite;
  count: number;
  /** Pixels a second. */
  wind: Point;
  /** Pixels to each side of its course. */
  sway?: number;
  opacity?: number;
  /** Without it, each mote keeps one frame. */
  framesASecond?: number;
  /** Seconds in which it fades in and out again. */
  pulse?: number;
}

const WISPS = { count: 6, wind: { x: 1, y: -2 }, sway: 7, framesASecond: 5, pulse: 6 };

export const WEATHER = {
  petals: { sprite: "petal", count: 12, wind: { x: 7, y: 3 } },
  leaves: { sprite: "leaf", count: 12, wind: { x: 8, y: 7 } },
  flurry: { sprite: "snowflake", count: 12, wind: { x: -4, y: 11 } },
  cinders: { sprite: "cinder", count: 12, wind: { x: 2, y: -8 } },
  gulls: {
    sprite: "gull",
    count: 2,
    wind: { x: 5, y: -13 },
    sway: 8,
    opacity: 1,
    framesASecond: 4,
  },
  rain: { sprite: "raindrop", count: 20, wind: { x: -45, y: 110 }, sway: 0, opacity: 0.55 },
  snowfall: { sprite: "snowflake", count: 26, wind: { x: 4, y: 13 } },
  blizzard: { sprite: "snowflake", count: 32, wind: { x: 42, y: 20 } },
  fireflies: {
    sprite: "firefly",
    count: 16,
    wind: { x: 1.5, y: -1 },
    sway: 7,
    opacity: 1,
    pulse: 3,
  },
  blueWisps: { ...WISPS, sprite: "blue-wisp" },
  pinkWisps: { ...WISPS, sprite: "pink-wisp" },
  mist: { sprite: "mist", count: 5, wind: { x: 3, y: 0 }, sway: 0, opacity: 0.12 },
  steam: { sprite: "mist", count: 3, wind: { x: 2, y: -5 }, opacity: 0.13, pulse: 8 },
} as const satisfies Record<string, Weather>;

export function drawMotes({ painter, atlas, layout, time }: Context, weather: Weather): void {
  const { sprite, count, wind, sway = 4, opacity = 0.85, framesASecond = 0, pulse } = weather;
  // A mote leaves the map altogether before it comes back on the other side.
  const [, , width, height] = atlas.region(sprite);
  for (let mote = 0; mote < count; mote++) {
    const drifted = time * (0.7 + (mote % 5) * 0.15);
    const across = mote * 67 + wind.x * drifted + Math.sin(time * 1.3 + mote) * sway;
    const x = wrap(across, layout.width + width) - width;
    const y = wrap(mote * (mote * 29 + 47) + wind.y * drifted, layout.height + height) - height;
    const strength = pulse ? Math.sin((time / pulse + mote * 0.37) * Math.PI) ** 2 : 1;
    atlas.place(painter, sprite, mote + time * framesASecond, x, y, opacity * strength);
  }
}
