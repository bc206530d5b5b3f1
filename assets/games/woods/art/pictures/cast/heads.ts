/** The children's heads, about 20 across, centred on the origin and turned to the right. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import type { Point } from "../../../../../../tools/art/shapes/figures.ts";
import { draw, model } from "../../../../../art/pictures/drawing/paint.ts";
import { createPen, join, type Placing, within } from "../../../../../art/pictures/drawing/pen.ts";
import { drawFace, type Mood } from "./faces.ts";

/** Without a mood, the head is seen from behind. */
export type DrawHead = (target: Bitmap, placing: Placing, light: Point, mood?: Mood) => void;

/** Materials: outline, shadow, body and lit edge. */
export const RAINCOAT = "royY";
export const SKY_COAT = "vcCi";
export const RED_WOOL = "mrRo";
const WHITE_WOOL = "dlww";
export const SKIN = "rQQQ";

export const drawWrenHead: DrawHead = (target, placing, light, mood) => {
  const pen = createPen(placing);
  const hood = pen.blob(
    "0,-9.8 6.5,-8 10,-2.5 9.6,4.5 5,8.8 -3,8.6 -8.4,4.4 -9.6,-1.5 -13,-5.5 -7.5,-8.6",
  );
  model(target, hood, RAINCOAT, light, 2.2 * pen.scale);
  if (!mood) {
    draw(target, pen.line("-10,-5 -5,-1 -3,7"), "orange");
    draw(target, pen.line("5,-7.5 7.5,-1 6.5,6"), "orange");
    return;
  }
  const opening = pen.oval(2.6, 1, 6.9, 6.9);
  draw(target, within(pen.oval(2.4, 0.7, 8, 8), hood), "lemon");
  model(target, opening, ".uuu");
  draw(target, within(pen.oval(3.2, 2.2, 6.2, 6.4), opening), "blush");
  const fringe = pen.corners(
    "-5,-7 10,-7 10,0 8.2,-2.2 6.4,-3.6 5.6,-2.4 3.8,-4 2.4,-2.2 1,-3.6 -1.4,-1.8 -2.2,1 -2,5.5 -5,4",
  );
  model(target, within(fringe, opening), ".ubb", [0, -1], 1);
  draw(target, within(pen.line("-1.5,-3 1,-4.6 4,-4.9", 0.3), opening), "clay");
  drawFace(target, placing, mood);
};

export const drawPipHead: DrawHead = (target, placing, light, mood) => {
  const pen = createPen(placing);
  const skull = pen.blob("1,-7 7.5,-4 8.9,2.5 6.6,7 1.5,8 -4.6,6 -6.8,0 -5,-5");
  model(target, skull, mood ? SKIN : ".Boo", light);
  if (mood) {
    const hair = pen.corners(
      "-8,-5 9,-5 8.6,-1.6 6.5,-2.8 4.6,-2.6 3.2,-1.4 2.2,-2.8 -1.6,-1.8 -2.8,2 -4,5.6 -8,4",
    );
    model(target, within(hair, skull), ".Boo", light, 1);
    model(target, pen.oval(-4, 2.6, 1.3, 1.6), ".oQQ", [0, -1], 1);
    drawFace(target, placing, mood);
  }
  const puffs = [
    [-1.2, 0],
    [1.2, 0.2],
    [0, -1.2],
    [0, 1],
  ].map(([x = 0, y = 0]) => pen.oval(x - 2.5, y - 12.8, 1.9));
  const crown = pen.blob("-7,-3 -6,-8 -1,-11 5,-9.4 7.8,-5");
  model(target, crown, SKY_COAT, light, 1.6 * pen.scale);
  model(target, join(...puffs), WHITE_WOOL, light, 1.2 * pen.scale);
  const brim = pen.line(mood ? "-6.6,-2.2 0,-4.7 7.6,-4.8" : "-6.4,-2.5 0,-1.5 7.6,-3.4", 1.45);
  model(target, brim, WHITE_WOOL, light, 0.8 * pen.scale);
  for (let x = -6; x < 8 && pen.scale > 1.5; x += 1.5)
    draw(
      target,
      within(
        pen.line([
          [x, -8],
          [x + 0.4, 1],
        ]),
        brim,
      ),
      "silver",
    );
};
