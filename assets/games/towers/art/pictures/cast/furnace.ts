/** The army's king: a walking furnace with a crown. It faces left and stands 80 high. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import { gradient, ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { dot, draw, model } from "../../../../../art/pictures/drawing/paint.ts";
import {
  createPen,
  join,
  type Pen,
  type Placing,
  readPoints,
  within,
} from "../../../../../art/pictures/drawing/pen.ts";
import {
  BRASS,
  IRON,
  LYING,
  RED,
  round,
  STEEL,
  UPRIGHT,
} from "../../../../../art/pictures/drawing/rounding.ts";
import { drawKey } from "./key.ts";

const ribbing = (_: number, y: number) => (y % 3 === 0 ? -0.55 : -0.15);

export function drawCrown(target: Bitmap, placing: Placing): void {
  const pen = createPen(placing);
  const points = "-9,0 -12,-10 -5,-5.5 0,-12 5,-5.5 12,-10 9,0 0,1";
  round(target, pen.corners(points), BRASS, UPRIGHT);
  for (const [x, y] of readPoints("-12,-10.5 0,-12.5 12,-10.5")) {
    round(target, pen.oval(x, y, 1.6), "uyYw");
  }
  draw(target, pen.oval(-0.5, -3, 1.7, 2), "red");
  for (const x of [-6, 5.5]) draw(target, pen.oval(x, -2.2, 1), "rust");
}

function drawFist(target: Bitmap, pen: Pen): void {
  round(
    target,
    pen.corners("-37,-57 -35,-59 -27,-59 -25,-57 -26,-50 -29,-47 -35,-47 -37,-51"),
    RED,
  );
  for (const x of [-34, -31, -28]) draw(target, pen.line(`${x},-58.5 ${x},-55`), "wine");
  draw(target, pen.line("-31,-51 -30,-53 -26,-53"), "wine");
  round(target, pen.line("-35,-46 -28,-47", 1.3), BRASS, UPRIGHT);
}

function drawLegs(target: Bitmap, pen: Pen): void {
  round(target, pen.line("10,-20 13,-12 12,-6", 3.6), STEEL, UPRIGHT, ribbing);
  round(target, pen.blob("2,-1 4,-6 12,-8.5 19,-7 21,-1 12,0"), RED);
  round(target, pen.line("2,-0.5 21,-0.5", 1.1), IRON, UPRIGHT);
  round(target, pen.line("-9,-21 -14,-14 -14,-7", 3.6), STEEL, UPRIGHT, ribbing);
  round(target, pen.blob("-26,-3 -23,-8 -15,-10 -8,-8 -6,-2 -16,-2"), RED);
  round(target, pen.line("-26,-2.5 -6,-1", 1.1), IRON, UPRIGHT);
}

function drawFirebox(target: Bitmap, pen: Pen, burning: boolean): void {
  round(target, pen.blob("-20,-36 -5,-38 10,-36 9,-25 -5,-20 -18,-25"), STEEL);
  const mouth = pen.blob("-17.5,-34 -5,-35.6 7.5,-34 6.6,-26.6 -5,-22.4 -16,-26.6");
  const [heartX, heartY] = pen.point([-5, -25]);
  const heatAt = (x: number, y: number) =>
    1.1 - Math.hypot((x - heartX) / 17, (y - heartY) / 11) / pen.scale;
  model(target, mouth, "k...");
  draw(target, mouth, gradient(ramp(burning ? "rRoyYYw" : "kkn"), heatAt, 0));
  const fangs = [-14, -8, -2, 4].map((x) =>
    pen.corners(`${x - 3},-37 ${x + 3},-37 ${x + 2},-33 ${x},-28.5 ${x - 2},-33`),
  );
  const stubs = [-11, 1].map((x) => pen.corners(`${x - 3.4},-22 ${x},-28.4 ${x + 3.4},-22`));
  draw(target, within(join(...fangs, ...stubs), mouth), burning ? "ink" : "steel");
}

function drawGlare(target: Bitmap, pen: Pen): void {
  draw(target, pen.corners("-18,-56 -5,-51.5 9,-57 9,-48 5,-45 -14,-45 -18,-48"), "ink");
  for (const eye of ["-16,-53 -7,-49.5 -9,-46.6 -14,-47", "7,-54 -3,-49.5 -1,-46.6 5,-47"]) {
    draw(target, pen.corners(eye), "gold");
  }
  for (const x of [-11.5, 1.5]) draw(target, pen.oval(x, -49, 1.5), "white");
}

function drawDaze(target: Bitmap, pen: Pen): void {
  for (const x of [-10, 4]) {
    const [column, row] = pen.point([x, -52]);
    const eye = createPen({ at: [Math.floor(column) + 0.5, Math.floor(row) + 0.5] });
    draw(target, eye.oval(0, 0, 4), "ink");
    draw(target, join(eye.line("-2,-2 2,2"), eye.line("2,-2 -2,2")), "white");
  }
}

function drawHead(target: Bitmap, pen: Pen, burning: boolean): void {
  round(target, pen.blob("-19,-42 -17,-55 -10,-62 0,-64 10,-62 17,-55 19,-42 0,-40"), IRON);
  if (burning) drawGlare(target, pen);
  else drawDaze(target, pen);
  round(target, pen.line("-21,-43 -10,-41.4 8,-41.4 21,-43", 1.5), BRASS, UPRIGHT);
}

/** Once its fire is out, it has lost its crown too. */
export function drawFurnace(target: Bitmap, placing: Placing, burning = true): void {
  const pen = createPen(placing);
  drawKey(target, { at: pen.point([21, -42]), scale: pen.scale * 1.25, tilt: -24 });
  round(target, pen.corners("15,-44 16,-64 23,-64 22,-44"), IRON, UPRIGHT);
  round(target, pen.corners("15,-63 13,-68 26,-68 24,-63"), BRASS, UPRIGHT);
  round(target, pen.line("-20,-39 -29,-39 -32,-48", 3), IRON, LYING);
  drawFist(target, pen);
  drawLegs(target, pen);
  round(target, pen.blob("-21,-44 0,-46 21,-44 24,-30 17,-17 0,-13 -17,-17 -24,-30"), RED);
  drawFirebox(target, pen, burning);
  drawHead(target, pen, burning);
  for (const rivet of readPoints("-21,-28 -18,-22 -12,-18 -5,-16.6 2,-17 9,-19 13,-24")) {
    dot(target, pen.point(rivet), "gold");
  }
  round(target, pen.line("22,-36 30,-30 28,-22", 2.8), IRON, UPRIGHT);
  round(target, pen.oval(20, -36, 5.6), IRON);
  round(target, pen.oval(20, -36, 1.6), BRASS);
  round(target, pen.oval(27, -19, 5.6, 5), RED);
  if (!burning) return;
  drawCrown(target, { at: pen.point([-1, -61]), scale: pen.scale, tilt: (placing.tilt ?? 0) + 5 });
}
