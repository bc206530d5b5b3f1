/** Assembles an animal from outlined parts. Every frame stands on the middle of its bottom edge. */

import { type Bitmap, createBitmap, getPixel, paint } from "../../../../../tools/art/bitmap.ts";
import { compose, outline, recolour } from "../../../../../tools/art/transforms.ts";

export const VIEWS = ["side", "down", "up"] as const;
export type Viewpoint = (typeof VIEWS)[number];

/** Frames in a run. */
export const STRIDE = 6;

/** A part, and how far the middle of its bottom edge is to the right of the feet and above them. */
export type Limb = readonly [part: Bitmap, right: number, up: number];

const [WIDTH, HEIGHT] = [28, 24];

/** Drops empty rows from the top, and as many empty columns from one side as from the other. */
function trim(bitmap: Bitmap): Bitmap {
  const filled = [...bitmap.pixels.keys()].filter((index) => bitmap.pixels[index]);
  const top = Math.floor(Math.min(...filled) / WIDTH);
  const side = Math.min(...filled.flatMap((index) => [index % WIDTH, WIDTH - 1 - (index % WIDTH)]));
  return paint(WIDTH - 2 * side, HEIGHT - top, (x, y) => getPixel(bitmap, x + side, y + top));
}

export function assemble(limbs: readonly Limb[]): Bitmap {
  const whole = compose(
    createBitmap(WIDTH, HEIGHT),
    limbs.map(([part, right, up]) => {
      const inked = outline(part);
      return [inked, Math.round((WIDTH - inked.width) / 2 + right), HEIGHT - inked.height - up];
    }),
  );
  return trim(whole);
}

/** Reads one value for each frame of a stride, going round again at the end. */
export function beat(values: readonly number[], step: number): number {
  return values[step % values.length] ?? 0;
}

export const bounce = (step: number) => beat([0, 1, 1], step);

/** Two feet, half a stride apart. `spread` is from the middle to each, seen from the front. */
export function feet(foot: Bitmap, view: Viewpoint, step: number, spread = 3): Limb[] {
  return [0, 1].map((side) => {
    const phase = step + (side * STRIDE) / 2;
    const lift = beat([0, 0, 0, 1, 2, 1], phase);
    const right = view === "side" ? beat([3, 0, -3, -4, -1, 3], phase) : spread * (side * 2 - 1);
    return [foot, right, lift];
  });
}

/** Pip is drawn in the first seat's gold. On a pink coat, his pink ears and nose change too. */
const PIP_COATS = { from: "YyoAQq", to: ["YyoAQq", "iCclQq", "QqPlwr", "EeGAQq"] };

/** A sprite for each seat, from "p1-" to "p4-", with the palette keys `from` replaced. */
export function forEachSeat(
  name: string,
  frames: Bitmap[],
  { from, to } = PIP_COATS,
): Record<string, Bitmap[]> {
  return Object.fromEntries(
    to.map((keys, seat) => [
      `p${seat + 1}-${name}`,
      frames.map((frame) => recolour(frame, from, keys)),
    ]),
  );
}
