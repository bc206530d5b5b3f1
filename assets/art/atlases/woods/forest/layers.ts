/** What each chapter's forest is made of, from back to front, and the blank sheet for each layer. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import { clump, fern, vine } from "./foliage.ts";
import { createDice, spread } from "./strokes.ts";

export type Forest = Record<
  "sky" | "orb" | "ridge" | "far" | "middle" | "near" | "eaves" | "fronds",
  Bitmap
>;

/** Every layer stands on the foot of the screen, except the ridge, which stands 40 px above. */
export const blank = {
  ridge: () => createBitmap(510, 100),
  far: () => createBitmap(254, 190),
  middle: () => createBitmap(470, 256),
  near: () => createBitmap(510, 224),
};

/** Leaves that hang into the top of the picture, in front of the trees. */
export function eaves(keys: string, seed: number): Bitmap {
  const layer = createBitmap(380, 44);
  const dice = createDice(seed);
  spread(layer, 6, dice, (x) => vine(layer, [x, 0], dice(20, 40), keys.charAt(0)));
  spread(layer, 11, dice, (x) => clump(layer, [x, dice(-9, 4)], dice(17, 27), keys, dice));
  return layer;
}

/** A low plant in shadow, which passes in front of the ground. */
export function fronds(key: string): Bitmap {
  const layer = createBitmap(84, 26);
  const dice = createDice(5);
  fern(layer, [30, 29], 25, key, dice);
  fern(layer, [60, 29], 18, key, dice);
  return layer;
}
