/** The brass key that winds a machine. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import { createPen, join, type Placing } from "../../../../../art/pictures/drawing/pen.ts";
import { BRASS, round } from "../../../../../art/pictures/drawing/rounding.ts";

/** It is placed by the tip of its shaft, and its bows lie to the right. */
export function drawKey(target: Bitmap, placing: Placing): void {
  const pen = createPen(placing);
  const key = join(pen.line("0,0 9,0", 1.1), pen.oval(10, -3.6, 3.7), pen.oval(10, 3.6, 3.7));
  const holes = join(pen.oval(10, -3.8, 1.5), pen.oval(10, 3.8, 1.5));
  round(target, { ...key, covers: (x, y) => key.covers(x, y) && !holes.covers(x, y) }, BRASS);
}
