/** Leaves, needles and undergrowth, lit from the top left. `keys` run from dark to light. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import { colour } from "../../../../../../tools/art/palette.ts";
import type { Point } from "../../../../../../tools/art/shapes/figures.ts";
import { ramp, tone } from "../../../../../../tools/art/shapes/ramps.ts";
import { along, createDice, type Dice, dab, dot, leaf, swell } from "./strokes.ts";

/**
 * Plants come in a few sizes, each always of one shape and on whole pixels. Heaped together they
 * show no pattern, and the repeats make the atlas compress better.
 */
function standard([x, y]: Point, size: number, step: number) {
  const rounded = Math.max(Math.round(size / step), 1) * step;
  return [[Math.round(x), Math.round(y)] as Point, rounded, createDice(rounded)] as const;
}

/** A mass of leaves: a dark heap, with smaller heaps of each lighter tone towards the light. */
export function clump(layer: Bitmap, near: Point, about: number, keys: string): void {
  const [at, radius, dice] = standard(near, about, 4);
  const leafLength = Math.min(3 + radius / 6, 7);
  for (const [order, fill] of ramp(keys).entries()) {
    const size = radius * (1 - (0.8 * order) / keys.length);
    const [x, y] = [at[0] - (radius - size) * 0.45, at[1] - (radius - size) * 0.68];
    dab(layer, [x, y], [size * 0.9, size * 0.52], () => fill);
    const count = Math.ceil((size * 4.6) / leafLength);
    for (let index = 0; index < count; index++) {
      const angle = ((index + dice(0, 0.7)) / count) * 2 * Math.PI;
      const [right, below] = [Math.cos(angle), Math.sin(angle)];
      const reach = size * dice(0.72, 0.92);
      const stalk: Point = [x + right * reach, y + below * reach * 0.58];
      if (below < -0.3) dab(layer, stalk, [leafLength * 0.8, leafLength * 0.55], () => fill);
      else leaf(layer, stalk, Math.atan2(below + 0.7, right), leafLength, fill);
    }
  }
}

/** Clumps heaped into the crown of a tree, the lowest of them in shade. */
export function crown(layer: Bitmap, [x, y]: Point, radius: number, keys: string, dice: Dice) {
  const heap = [
    [-0.7, 0.35],
    [0.7, 0.38],
    [0.05, 0.3],
    [0.5, -0.05],
    [-0.5, -0.08],
    [-0.05, -0.38],
  ] as const;
  for (const [right, below] of heap) {
    const at: Point = [
      x + (right + dice(-0.1, 0.1)) * radius,
      y + (below + dice(-0.08, 0.08)) * radius,
    ];
    const tones = below > 0.2 && keys.length > 2 ? keys.slice(0, -1) : keys;
    clump(layer, at, radius * dice(0.42, 0.56), tones);
  }
}

/** A conifer from its tip down, in drooping tiers with ragged hems. */
export function fir(layer: Bitmap, tip: Point, about: number, keys: string): void {
  const [[x, top], height, dice] = standard(tip, about, 6);
  const colours = ramp(keys);
  const tier = 4 + height / 14;
  for (let depth = height - tier; depth > -tier / 2; depth -= tier * dice(0.75, 0.95)) {
    const reach = (depth + tier) * dice(0.2, 0.26) + 1;
    const peak = top + Math.max(depth - tier * 0.7, 0);
    const tall = top + depth + tier - peak;
    for (let across = -Math.floor(reach); across <= reach; across++) {
      const out = Math.abs(across) / reach;
      const tooth = Math.abs((Math.abs(across) % 5) - 2) * tier * 0.11;
      const [upper, hem] = [peak + tall * out ** 0.7, peak + tall * (0.85 + 0.2 * out) + tooth];
      for (let y = Math.floor(upper); y <= hem; y++) {
        const light = (y - peak - tooth * 1.5) / tall - 0.25 - (0.4 * across) / reach;
        dot(layer, x + across, y, tone(colours, across > reach * 0.25 ? 0 : light));
      }
    }
  }
}

/** Arching fronds from one root. */
export function fern(layer: Bitmap, near: Point, about: number, key: string): void {
  const [[x, y], size, dice] = standard(near, about, 6);
  const fill = colour(key);
  for (const lean of [-1, -0.55, 0.1, 0.6, 1]) {
    const height = size * (1.15 - 0.55 * Math.abs(lean)) * dice(0.85, 1.1);
    const tip: Point = [x + lean * size, y - height * 0.85];
    let last: Point = [x, y];
    along([last, [x + lean * size * 0.3, y - height * 1.15], tip], (at, share) => {
      dot(layer, ...at, fill);
      if (Math.hypot(at[0] - last[0], at[1] - last[1]) < 3) return;
      const heading = Math.atan2(at[1] - last[1], at[0] - last[0]);
      const length = size * 0.2 * (1.1 - share);
      for (const side of [-1.1, 1.1]) leaf(layer, at, heading + side, length, fill);
      last = at;
    });
  }
}

/** A strand that hangs straight down, with small leaves to each side in turn. */
export function vine(layer: Bitmap, [x, top]: Point, length: number, key: string): void {
  for (let drop = 0; drop < length; drop++) {
    const at: Point = [x + Math.sin(drop / 9 + x) * 1.3, top + drop];
    dot(layer, ...at, colour(key));
    if (drop % 5 === 4) leaf(layer, at, drop % 2 ? 0.7 : 2.4, 3, colour(key));
  }
}

/** Rolling ground from about `top` to the foot of the layer. Returns its height at any x. */
export function bank(layer: Bitmap, top: number, rise: number, key: string, crests = 2) {
  const surface = (x: number) => top + rise * swell(x, layer.width, crests, top);
  const fill = colour(key);
  for (let x = 0; x < layer.width; x++) {
    for (let y = Math.floor(surface(x)); y < layer.height; y++) dot(layer, x, y, fill);
  }
  return surface;
}
