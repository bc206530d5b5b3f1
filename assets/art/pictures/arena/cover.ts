/** Key art: a duel under the floodlights. All that matters is in rows 16 to 111. */

import { type Bitmap, createBitmap } from "../../../../tools/art/bitmap.ts";
import { LOOKS } from "../../atlases/arena/looks.ts";
import { draw, model } from "../drawing/paint.ts";
import { createPen, join, readPoints } from "../drawing/pen.ts";
import { round } from "../towers/rounding.ts";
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
  const pen = createPen({ at: [96, 26] });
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

export function drawArenaCover(): Bitmap {
  const cover = createBitmap(192, 128);
  drawBowl(cover, { stands: 40, floor: 78, sky: "knvv", shirts: "vpvcPpr", plates: "ltsdn" });
  drawFloodlight(cover, { at: [16, 14] });
  drawFloodlight(cover, { at: [176, 14], mirrored: true });
  drawScreen(cover);

  drawShadow(cover, [99, 86], 12);
  drawRobot(cover, LOOKS[1], { at: [99, 72], scale: 0.55, tilt: 8, aim: -8 });
  drawShadow(cover, [152, 110], 36);
  drawRobot(cover, LOOKS[2], { at: [154, 106], scale: 1.15, mirrored: true, tilt: -9, aim: 22 });
  drawShadow(cover, [42, 113], 38);
  const muzzle = drawRobot(cover, LOOKS[0], { at: [40, 113], scale: 1.3, tilt: -3, aim: -5 });
  drawBolt(cover, muzzle, 33, "cCiw");
  drawBurst(cover, [131, 85], 19, "RoyYw");
  for (const [x, y] of readPoints("114,104 122,110 141,102")) {
    round(cover, createPen({ at: [x, y] }).oval(0, 0, 2.2), CHROME);
    draw(cover, createPen({ at: [x, y] }).oval(0, 0, 0.9), "ink");
  }
  return cover;
}
