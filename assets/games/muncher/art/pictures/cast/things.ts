/** What lies about the garden. Each has its origin in its middle. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import { draw, FROM_LEFT, model } from "../../../../../art/pictures/drawing/paint.ts";
import { createPen, type Placing } from "../../../../../art/pictures/drawing/pen.ts";

export function drawChilli(target: Bitmap, placing: Placing): void {
  const pen = createPen(placing);
  model(target, pen.line("2,-10 3,-15 7,-17", 1.3), "kGGe", FROM_LEFT, 1);
  const pod = pen.blob("-3,-10 6,-10 7,-1 3,8 -4,13 -12,13 -6,8 -3,0");
  model(target, pod, "krRo", FROM_LEFT, 2.5 * pen.scale);
  draw(target, pen.line("-0.5,-5 -0.5,0 -2,4", 0.7), "white");
  model(target, pen.blob("-4,-8 -2,-12 5,-12 8,-8 4,-8.5 2,-6.5 0,-8.5"), "kGeE", FROM_LEFT, 1);
}

export function drawSeed(target: Bitmap, placing: Placing): void {
  const pen = createPen(placing);
  model(target, pen.blob("0,-5 3,0 2.4,3.4 0,4.4 -2.4,3.4 -3,0"), "uaAw", FROM_LEFT, 1);
}

/** Upside down, with a keeper's eyes showing through a break. */
export function drawPot(target: Bitmap, placing: Placing): void {
  const pen = createPen(placing);
  model(target, pen.corners("-7,-12 7,-12 11,7 -11,7"), "koQw", FROM_LEFT, 3 * pen.scale);
  model(target, pen.corners("-13,6 13,6 13,12 -13,12"), "koQw");
  draw(target, pen.corners("-8,-3 -4,-6 0,-4 4,-6 8,-3 7,3 1,2 -7,3"), "ink");
  draw(target, pen.line("0,-4 2,-8 0,-11"), "clay");
  for (const x of [-3.5, 3.5]) {
    draw(target, pen.oval(x, -1.5, 2.5, 2.8), "white");
    draw(target, pen.oval(x + 1, -1.5, 1.1), "ink");
  }
}
