import type { Bitmap } from "../../../../../tools/art/bitmap.ts";
import { recolour } from "../../../../../tools/art/transforms.ts";

/** Four tones for each seat, from light to dark. Players' things are drawn in the first. */
export const SEAT_TONES = ["Yyob", "iCcv", "QqPp", "EeGg"] as const;

/** One frame for each seat. */
export function inSeatColours(gold: Bitmap): Bitmap[] {
  return SEAT_TONES.map((tones) => recolour(gold, SEAT_TONES[0], tones));
}
