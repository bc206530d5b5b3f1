import { type Bitmap, paint } from "../../../tools/art/bitmap.ts";
import { colour } from "../../../tools/art/palette.ts";

type KeyAt = (distance: number, turns: number, right: number, down: number) => string;

/** Paints palette keys by distance from the centre in pixels, and by direction from 0 to 1. */
export function paintRound(size: number, keyAt: KeyAt): Bitmap {
  return paint(size, size, (x, y) => {
    const [right, down] = [x + 0.5 - size / 2, y + 0.5 - size / 2];
    const turns = (Math.atan2(down, right) / (2 * Math.PI) + 1) % 1;
    return colour(keyAt(Math.hypot(right, down), turns, right, down) || ".");
  });
}
