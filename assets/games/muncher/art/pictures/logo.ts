/** The title in fat golden letters on a hedge. Pip peers over it, and has bitten the R. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import { ellipse, fill, union, without } from "../../../../../tools/art/shapes/figures.ts";
import { gradient, ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { drawOutlined, emboss, extrude } from "../../../../../tools/art/shapes/shading.ts";
import { createPen, PAGE } from "../../../../art/pictures/drawing/pen.ts";
import { drawPip } from "./cast/pip.ts";
import { drawChilli, drawSeed } from "./cast/things.ts";
import { drawLeaves } from "./garden.ts";

/** Each letter's left and top, and its strokes. */
const LETTERS: [left: number, top: number, strokes: string[]][] = [
  [5, 26, ["0,18 0,0", "0,0 7,11", "7,11 14,0", "14,0 14,18"]],
  [26, 28, ["0,0 0,11 1.4,15.4 5,17 8.6,15.4 10,11 10,0"]],
  [43, 27, ["0,17 0,0", "0,0 10,17", "10,17 10,0"]],
  [60, 28, ["10,1.5 6,0 1.6,2.5 0,8.5 1.6,14.5 6,17 10,15.5"]],
  [77, 27, ["0,0 0,17", "10,0 10,17", "0,9 10,9"]],
  [94, 28, ["8,0 0,0", "0,0 0,17", "0,17 8,17", "0,8.5 6,8.5"]],
  [109, 26, ["0,18 0,0", "0,0 7,0 11,4.5 7,9.5 0,9.5", "5,10 11,18"]],
];

const BITE = union(ellipse(119, 23, 3), ellipse(122, 26.5, 3), ellipse(125, 30, 3));

export function drawMuncherLogo(): Bitmap {
  const logo = createBitmap(128, 56);
  drawPip(logo, { at: [62, 34], scale: 0.52 }, "greedy");
  drawChilli(logo, { at: [85, 13], scale: 0.62, tilt: 20 });
  for (const x of [12, 23, 34])
    drawSeed(logo, { at: [x, 19 - x / 8], scale: 0.75, tilt: x * 3 - 70 });
  drawLeaves(logo, PAGE.blob("4,44 7,38 64,35 121,38 124,44 121,51 64,52 7,51"), "kgGee", 3);
  for (const [left, top, strokes] of LETTERS) {
    const pen = createPen({ at: [left, top] });
    const letter = without(union(...strokes.map((path) => pen.line(path, 3.1).covers)), BITE);
    drawOutlined(logo, "ink", (layer) => {
      fill(layer, extrude(letter, 2), "rust");
      emboss(
        layer,
        letter,
        "oyw",
        gradient(ramp("YYyyo"), (_, y) => (y - top) / 22, 0.4),
      );
    });
  }
  return logo;
}
