/** The lesser machines. All face left, and are placed by the ground under them. */

import { type Bitmap, stamp } from "../../../../../../tools/art/bitmap.ts";
import type { Point } from "../../../../../../tools/art/shapes/figures.ts";
import { outline } from "../../../../../../tools/art/transforms.ts";
import { openSheet } from "../../../../../art/atlases/sheet.ts";
import { dot, draw } from "../../../../../art/pictures/drawing/paint.ts";
import { createPen, type Placing, within } from "../../../../../art/pictures/drawing/pen.ts";
import {
  BRASS,
  IRON,
  LYING,
  RED,
  round,
  UPRIGHT,
} from "../../../../../art/pictures/drawing/rounding.ts";
import { drawShadow } from "../scenery/country.ts";

const TROOPS = openSheet(new URL("troops.txt", import.meta.url));

function stand(target: Bitmap, sprite: Bitmap, [x, y]: Point): void {
  stamp(target, outline(sprite), x - 7, y - sprite.height - 1);
}

export function drawSoldier(target: Bitmap, at: Point, step: 0 | 1): void {
  drawShadow(target, [at[0] + 2, at[1]], 9);
  stand(target, TROOPS.frame("soldier", step), at);
}

export function drawGyrocopter(target: Bitmap, at: Point): void {
  stand(target, TROOPS.frame("gyrocopter"), at);
}

export function drawTortoise(target: Bitmap, placing: Placing): void {
  const pen = createPen(placing);
  drawShadow(target, pen.point([0, 0]), 18 * pen.scale);
  round(target, pen.corners("3,-15 2,-23 8,-23 7,-15"), BRASS, UPRIGHT);
  for (const x of [-8, 8]) {
    round(target, pen.corners(`${x - 3},-6 ${x + 3},-6 ${x + 3},0 ${x - 4},0`), IRON, UPRIGHT);
  }
  round(target, pen.line("-10,-7 -16,-9", 2), IRON, LYING);
  round(target, pen.blob("-23,-9 -21,-13.5 -16,-14.5 -13.5,-11 -16,-7.5"), BRASS);
  draw(target, pen.oval(-19, -11.4, 1.3), "ink");
  const shell = pen.blob("-13,-6 -10,-15 0,-19 10,-15 13,-6 0,-5");
  round(target, shell, RED);
  for (const seam of ["-12,-13 -4,-11 4,-11 12,-13", "-3,-19 -5,-12 -7,-5", "4,-19 5,-12 7,-5"]) {
    draw(target, within(pen.line(seam, 0.9), shell), "slate");
  }
  round(target, pen.line("-13,-6 0,-5 13,-6", 1.5), IRON, LYING);
  for (const x of [-10, -5, 0, 5, 10]) dot(target, pen.point([x, -5.6]), "lemon");
}
