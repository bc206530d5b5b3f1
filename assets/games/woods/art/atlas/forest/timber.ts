/** Trunks and boughs, lit from the left. Lengths are pixels, and `keys` run from dark to light. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import type { Point } from "../../../../../../tools/art/shapes/figures.ts";
import { mix, noise } from "../../../../../../tools/art/shapes/noise.ts";
import { ramp, tone } from "../../../../../../tools/art/shapes/ramps.ts";
import { along, type Dice, dab, dot } from "./strokes.ts";

export interface Trunk {
  x: number;
  top: number;
  foot: number;
  radius: number;
  keys: string;
  /** How far it winds to each side. */
  sway?: number;
  /** Birch bark is banded across, where other bark is furrowed along. */
  isBirch?: boolean;
}

/** Returns the middle of the trunk at any height. It is upright at its top, so it can be extended. */
export function trunk(layer: Bitmap, shape: Trunk): (y: number) => number {
  const { x, top, foot, radius, sway = 3, isBirch } = shape;
  const colours = ramp(shape.keys);
  const middle = (y: number) => {
    const share = Math.min((y - top) / 70, 1);
    return x + sway * Math.sin(y / 34 + x) * share * share * (3 - 2 * share);
  };
  for (let y = top; y < foot; y++) {
    const flare = Math.exp((y - foot) / (radius + 5)) * (isBirch ? 0.5 : 1.5);
    const half = radius * (0.8 + 0.2 * ((y - top) / (foot - top)) ** 2 + flare);
    for (let column = Math.round(middle(y) - half); column < middle(y) + half; column++) {
      const right = (column + 0.5 - middle(y)) / half;
      const furrow = noise(x + right * radius * 0.42, y / 26) - 0.5;
      const isScar = isBirch && noise(x + right * 0.8, y / 2.2) > 0.74;
      const light = 0.36 - right * 0.5 + (isBirch ? 0.2 : furrow * 0.75);
      dot(layer, column, y, tone(colours, isScar ? 0 : light));
    }
  }
  return middle;
}

/** A bough that leaves sideways and turns upward, thinning as it goes. */
export function bough(layer: Bitmap, from: Point, to: Point, radius: number, keys: string): void {
  limb(layer, [from, [mix(from[0], to[0], 0.7), mix(from[1], to[1], 0.2)], to], radius, 0.35, keys);
}

/** Bare wood that forks `forks` times, and curls as it goes. An angle of 0 points straight up. */
export function twigs(
  layer: Bitmap,
  from: Point,
  growth: { angle: number; length: number; radius: number; forks: number; keys: string },
  dice: Dice,
): void {
  const { angle, length, radius, forks, keys } = growth;
  const toward = (heading: number, reach: number): Point => [
    from[0] + Math.sin(heading) * reach,
    from[1] - Math.cos(heading) * reach,
  ];
  const tip = toward(angle, length);
  limb(layer, [from, toward(angle + dice(-0.6, 0.6), length / 2), tip], radius, 0.62, keys);
  if (forks === 0) return;
  for (const turn of [dice(-0.8, -0.25), dice(0.25, 0.8)]) {
    const next = { angle: angle * 0.85 + turn, length: length * dice(0.55, 0.85) };
    twigs(layer, tip, { ...next, radius: radius * 0.62, forks: forks - 1, keys }, dice);
  }
}

/** A knot hole with a lit lower lip. */
export function hollow(layer: Bitmap, [x, y]: Point, radius: number, keys: string): void {
  const [inside = 0, rim = 0, lip = 0] = ramp(keys);
  dab(layer, [x, y], [radius + 2, radius * 1.6 + 2], (right, below) => (below > right ? lip : rim));
  dab(layer, [x, y], [radius, radius * 1.6], () => inside);
}

function limb(
  layer: Bitmap,
  curve: readonly [Point, Point, Point],
  radius: number,
  taper: number,
  keys: string,
): void {
  for (const [order, fill] of ramp(keys).slice(0, 2).entries()) {
    along(curve, ([x, y], share) => {
      const whole = Math.max(radius * mix(1, taper, share), 0.7);
      const lift = order * whole * 0.45;
      if (order === 0 || whole > 1.4) {
        dab(
          layer,
          [x - lift * 0.5, y - lift],
          [whole - lift * 1.2, whole - lift * 1.2],
          () => fill,
        );
      }
    });
  }
}
