/** The Clockmaker's buildings. */

import { type Bitmap, stamp } from "../../../../../../tools/art/bitmap.ts";
import { draw, FROM_LEFT, model } from "../../../../../art/pictures/drawing/paint.ts";
import { createPen, type Pen } from "../../../../../art/pictures/drawing/pen.ts";
import {
  BRASS,
  IRON,
  LYING,
  RED,
  round,
  STEEL,
  UPRIGHT,
} from "../../../../../art/pictures/drawing/rounding.ts";
import { drawKey } from "../cast/key.ts";
import { block, drawPlume, gear, standing } from "./landmarks.ts";

function drawChimney(picture: Bitmap, pen: Pen, x: number, height: number): void {
  drawPlume(picture, pen, x, -height - 1, ".dst");
  round(picture, block(pen, x - 2, -height, 5, height), IRON, UPRIGHT);
  round(picture, block(pen, x - 3, -height, 7, 2), BRASS, UPRIGHT);
}

function drawWindows(picture: Bitmap, pen: Pen, lefts: number[], top: number): void {
  for (const left of lefts) model(picture, block(pen, left, top, 3, 5), "koyY", [0, 1], 1);
}

export function factory(): Bitmap {
  return standing(48, 48, (picture, pen) => {
    drawChimney(picture, pen, 9, 30);
    const hall = pen.corners("-17,0 -17,-21 -6,-14 -6,-21 5,-14 5,-21 17,-14 17,0");
    model(picture, hall, "kmrR", FROM_LEFT, 2);
    for (const left of [-17, -6, 5]) {
      draw(picture, pen.line(`${left},-21 ${left + 11},-14`, 1), "steel");
    }
    drawWindows(picture, pen, [-13, -7, -1], -9);
    model(picture, block(pen, 6, -8, 7, 8), "koyY", [0, 1], 2);
  });
}

export function boiler(): Bitmap {
  return standing(32, 40, (picture, pen) => {
    drawChimney(picture, pen, 2, 23);
    round(picture, pen.line("6,-9 11,-8 12,-1", 1.3), STEEL, UPRIGHT);
    round(picture, pen.blob("-9,-1 -9,-11 -6,-17 0,-18 5,-16 7,-11 7,-1 -1,0"), BRASS);
    round(picture, block(pen, -10, -11, 18, 1), IRON, LYING);
    model(picture, block(pen, -4, -6, 6, 4), "kRoY", [0, 1], 1);
  });
}

export function gatePost(): Bitmap {
  return standing(20, 38, (picture, pen) => {
    round(picture, block(pen, -6, -22, 12, 22), IRON, UPRIGHT);
    round(picture, pen.corners("-8,-22 0,-35 8,-22"), RED, UPRIGHT);
    drawWindows(picture, pen, [-2], -17);
  });
}

export function greatClock(): Bitmap {
  return standing(84, 104, (picture, pen) => {
    stamp(picture, gear(14), 6, 38);
    drawKey(picture, { at: pen.point([17, -58]), scale: 1.5 });
    for (const left of [10, 54]) stamp(picture, gatePost(), left, 66);
    model(picture, block(pen, -15, -42, 30, 42), "kdst", [-1, 0], 4);
    model(picture, block(pen, -9, -34, 18, 20), "ynkk", FROM_LEFT, 1);
    draw(picture, pen.line("0,-34 3,-21", 0.9), "gold");
    round(picture, pen.oval(3.5, -20, 3.5), BRASS);
    model(picture, block(pen, -6, -9, 12, 9), "kRoY", [0, 1], 3);
    for (const x of [-4, -1, 2]) draw(picture, block(pen, x, -9, 1, 9), "ink");
    model(picture, block(pen, -19, -76, 38, 37), "kmrR", FROM_LEFT, 3);
    round(picture, pen.corners("-22,-77 -9,-86 0,-101 9,-86 22,-77"), IRON, UPRIGHT);
    for (const top of [-78, -41]) round(picture, block(pen, -21, top, 42, 3), BRASS, LYING);
    drawDial(picture, createPen({ at: pen.point([0, -58]) }));
  });
}

function drawDial(picture: Bitmap, pen: Pen): void {
  round(picture, pen.oval(0, 0, 15.5), BRASS);
  model(picture, pen.oval(0, 0, 12.5), "uYwA", FROM_LEFT, 2);
  for (let hour = 0; hour < 12; hour++) {
    const mark = createPen({ at: pen.point([0, 0]), tilt: hour * 30 });
    draw(picture, mark.oval(0, -10.3, hour % 3 === 0 ? 1.2 : 0.75), "bark");
  }
  for (const hand of ["0,0 -5,-8", "0,0 4,-4"]) draw(picture, pen.line(hand, 1.2, 0.6), "ink");
  draw(picture, pen.oval(0, 0, 1.8), "red");
}
