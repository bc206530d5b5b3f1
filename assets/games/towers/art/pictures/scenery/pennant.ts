/** The kingdom's blue pennant. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import { dot, draw, model } from "../../../../../art/pictures/drawing/paint.ts";
import { createPen, PAGE, type Placing, within } from "../../../../../art/pictures/drawing/pen.ts";

/** It is placed by the foot of its pole. `keys` names its outline, shadow, cloth and lit edge. */
export function drawPennant(target: Bitmap, placing: Placing, pole = 12, keys = ".cCi"): void {
  const top = createPen(placing).point([0, -pole]);
  const pen = createPen({ ...placing, at: top });
  const cloth = pen.corners("0,0 4,-0.8 8,0.6 12,1.6 19,0.4 14,4.2 9,5.4 4,4.8 0,6");
  model(target, cloth, keys, [0, -1], 1);
  draw(target, within(pen.corners("7,-2 10,-2 9,7 6,7"), cloth), keys.charAt(1));
  const column = Math.floor(top[0]) + 0.5;
  draw(target, PAGE.line(`${column},${top[1]} ${column},${placing.at[1]}`), "bark");
  dot(target, [top[0], top[1] - 1], "lemon");
}
