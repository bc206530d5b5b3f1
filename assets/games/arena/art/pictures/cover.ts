/** Key art: a duel under the floodlights. All that matters is in rows 16 to 111. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import { ellipse, fill, without } from "../../../../../tools/art/shapes/figures.ts";
import { tint } from "../../../../../tools/art/shapes/shading.ts";
import { draw, model } from "../../../../art/pictures/drawing/paint.ts";
import { createPen, join, PAGE, readPoints } from "../../../../art/pictures/drawing/pen.ts";
import { round } from "../../../../art/pictures/drawing/rounding.ts";
import { LOOKS } from "../atlas/looks.ts";
import { CHROME, plate } from "./cast/parts.ts";
import { drawRobot } from "./cast/robot.ts";
import { drawBolt, drawBurst } from "./sparks.ts";
import { drawBowl, drawFloodlight, drawShadow } from "./stadium.ts";

/** Each line of the program: its indent, and then the length and colour of each word. */
const PROGRAM = [
  [0, [5, "pink"], [14, "frost"], [2, "white"]],
  [4, [7, "lemon"], [10, "lime"]],
  [4, [11, "frost"], [4, "orange"], [5, "lime"]],
  [0, [2, "white"]],
] as const;

/** The great screen, which shows the winner's code. */
function drawScreen(cover: Bitmap): void {
  const pen = createPen({ at: [96, 21] });
  draw(cover, join(pen.line("-14.5,-30 -14.5,-10"), pen.line("14.5,-30 14.5,-10")), "stone");
  model(cover, plate(pen, 0, 0, 21, 13, 2), "kstl");
  draw(cover, plate(pen, 0, 0, 19, 11, 1), "ink");
  PROGRAM.forEach(([indent, ...words], row) => {
    let left = indent - 15;
    for (const [length, name] of words) {
      draw(cover, plate(pen, left + length / 2, row * 4 - 6, length / 2, 1, 0), name);
      left += length + 2;
    }
  });
}

/** The circle that is painted round the middle of the floor. */
function drawRing(cover: Bitmap): void {
  const ring = without(ellipse(96, 104, 84, 19), ellipse(96, 103, 78, 16.5));
  fill(cover, ring, tint(cover, "ltsdn", "iCCcv"));
}

export function drawArenaCover(): Bitmap {
  const cover = createBitmap(192, 128);
  drawBowl(cover, { stands: 40, floor: 78, sky: "knvv", shirts: "vpvcvp", plates: "ltssddn" });
  drawFloodlight(cover, { at: [16, 14] });
  drawFloodlight(cover, { at: [176, 14], mirrored: true });
  drawScreen(cover);
  drawRing(cover);

  drawShadow(cover, [92, 85], 12);
  drawRobot(cover, LOOKS[1], { at: [92, 71], scale: 0.55, tilt: 6, aim: 8 });
  drawShadow(cover, [156, 110], 36);
  drawRobot(cover, LOOKS[2], { at: [158, 106], scale: 1.15, mirrored: true, tilt: -9, aim: 0 });
  drawShadow(cover, [42, 113], 38);
  const muzzle = drawRobot(cover, LOOKS[0], { at: [40, 113], scale: 1.3, tilt: -3, aim: -5 });
  drawBolt(cover, muzzle, 32, "cCiw");
  drawBurst(cover, [124, 85], 20, "RoyYw");
  for (const [x, y] of readPoints("114,104 122,110 141,102")) {
    round(cover, PAGE.oval(x, y, 2.2), CHROME);
    draw(cover, PAGE.oval(x, y, 0.9), "ink");
  }
  return cover;
}
