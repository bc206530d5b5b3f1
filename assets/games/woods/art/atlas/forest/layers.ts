/** What each chapter's forest is made of, from back to front, and the blank sheet for each layer. */

import { type Bitmap, createBitmap } from "../../../../../../tools/art/bitmap.ts";
import { ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { clump, crown, vine } from "./foliage.ts";
import { createDice, dot, leaf, spread } from "./strokes.ts";

export type Forest = Record<
  "sky" | "orb" | "ridge" | "far" | "middle" | "near" | "eaves" | "fronds",
  Bitmap
>;

/** Their widths differ, so that the layers never repeat in step. */
export const blank = {
  ridge: () => createBitmap(510, 100),
  far: () => createBitmap(254, 190),
  middle: () => createBitmap(470, 256),
  near: () => createBitmap(510, 224),
};

/** Leaves that hang into the top of the picture, in front of the trees. */
export function eaves(keys: string, seed: number): Bitmap {
  const layer = createBitmap(254, 44);
  const dice = createDice(seed);
  spread(layer, 4, dice, (x) => vine(layer, [x, 0], dice(20, 40), keys.charAt(0)));
  spread(layer, 7, dice, (x) => clump(layer, [x, dice(-9, 4)], dice(17, 27), keys));
  return layer;
}

/** One crown of leaves, of which many fill the sky round a great tree. */
export function treetop(keys: string): Bitmap {
  const layer = createBitmap(104, 72);
  const dice = createDice(21);
  for (const x of [26, 58, 80]) vine(layer, [x, 44], dice(16, 26), keys.charAt(0));
  crown(layer, [52, 29], 38, keys, dice);
  return layer;
}

/** Broad leaves in shadow, which pass in front of the ground. `keys` are a rim and a face. */
export function fronds(keys: string): Bitmap {
  const layer = createBitmap(84, 28);
  const dice = createDice(5);
  const [rim = 0, face = 0] = ramp(keys);
  for (const [x, size] of [
    [58, 17],
    [30, 25],
  ] as const) {
    for (const lean of [0.1, -0.45, 0.6, -1, 1.1]) {
      const angle = lean - Math.PI / 2;
      const length = size * dice(0.8, 1) * (1 - 0.12 * Math.abs(lean));
      const stalk = [x + lean * 6, 28] as const;
      leaf(layer, stalk, angle, length, rim);
      leaf(layer, [stalk[0] + 0.8, stalk[1] + 1], angle, length, face);
      for (let run = 0; run < length * 0.7; run++) {
        dot(layer, stalk[0] + Math.cos(angle) * run, stalk[1] + Math.sin(angle) * run, rim);
      }
    }
  }
  return layer;
}
