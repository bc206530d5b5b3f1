/** The plates that mark the stops on the map. The page writes each one's number on it. */

import { type Bitmap, createBitmap } from "../../../../../../tools/art/bitmap.ts";
import { draw, FROM_LEFT, model } from "../../../../../art/pictures/drawing/paint.ts";
import { createPen, join } from "../../../../../art/pictures/drawing/pen.ts";

const SIDE = 24;

/** The keys of the rim, and of the face within it: locked, open and won. */
const PLATES = [
  ["kdst", "nddn"],
  ["koyw", "mRRr"],
  ["koyw", "vccv"],
] as const;

/** Side by side. */
export function drawMarkers(): Bitmap {
  const strip = createBitmap(SIDE * PLATES.length, SIDE);
  for (const [index, [rim, face]] of PLATES.entries()) {
    const pen = createPen({ at: [SIDE * (index + 0.5), 11] });
    draw(strip, pen.oval(0, 2, 11.9, 11), "ink");
    model(strip, join(pen.oval(0, 0, 10.9, 10), pen.oval(0, 1.6, 10.9, 10)), rim, [-0.5, -1], 2.5);
    model(strip, pen.oval(0, 0, 8, 7), face, FROM_LEFT, 1);
  }
  return strip;
}
