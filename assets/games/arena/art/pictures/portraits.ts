/** Head and shoulders, 32 pixels square, for lists and results. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import { createPen } from "../../../../art/pictures/drawing/pen.ts";
import { round, UPRIGHT } from "../../../../art/pictures/drawing/rounding.ts";
import { LATER_DRIVERS, LOOKS, nameOfLook } from "../atlas/looks.ts";
import { HEADS } from "./cast/heads.ts";
import { CHROME, materialOf, plate, type Sitting } from "./cast/parts.ts";
import { RIVALS } from "./cast/rivals.ts";

function drawPortrait(drawHead: (sitting: Sitting) => void, tones: string, eyes = "w"): Bitmap {
  const target = createBitmap(32, 32);
  const [pen, paint] = [createPen({ at: [16, 17] }), materialOf(tones)];
  round(target, plate(pen, 0, 18, 12, 6, 3), paint);
  round(target, plate(pen, 0, 11, 4, 2, 0), CHROME, UPRIGHT);
  drawHead({ target, pen, paint, eyes, mood: "keen" });
  return target;
}

export function drawPortraits(): Record<string, Bitmap> {
  return Object.fromEntries([
    ...[...LOOKS, ...LATER_DRIVERS].map((look) => [
      `arena-bot-${nameOfLook(look)}`,
      drawPortrait(HEADS[look.head], look.paint, look.eyes),
    ]),
    ...Object.entries(RIVALS).map(([name, { drawHead, paint }]) => [
      `arena-bot-${name}`,
      drawPortrait(drawHead, paint),
    ]),
  ]);
}
