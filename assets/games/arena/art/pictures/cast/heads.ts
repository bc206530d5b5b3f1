/** The ten looks' heads, about 26 wide, drawn round their middles. All fit a square of 32. */

import { draw } from "../../../../../art/pictures/drawing/paint.ts";
import { join, within } from "../../../../../art/pictures/drawing/pen.ts";
import { round, UPRIGHT } from "../../../../../art/pictures/drawing/rounding.ts";
import type { Head } from "../../atlas/looks.ts";
import {
  bothSides,
  CHROME,
  drawEye,
  IVORY,
  onSide,
  plate,
  SCARLET,
  type Sitting,
} from "./parts.ts";

const MOUTHS = { keen: "-2,4.5 0.5,5.2 3,4", glad: "-3,3.6 0,5.4 3,3.6", beaten: "-2,5 2,5" };

function telly(sitting: Sitting): void {
  const { target, pen, paint, eyes, mood } = sitting;
  bothSides((side) => {
    round(target, pen.line(onSide(side, "3,-8 7,-13"), 0.6), CHROME);
    round(target, pen.oval(side * 7.5, -14, 1.8), SCARLET);
    round(target, plate(pen, side * 12.5, 1, 2, 4, 1), CHROME);
  });
  round(target, plate(pen, 0, 0.5, 12, 9.5), paint);
  draw(target, plate(pen, 0, 0.5, 9, 6.5, 1.5), "ink");
  draw(target, pen.corners("-8,-5 -1,-5 -8,3"), "night");
  bothSides((side) =>
    drawEye(sitting, side * 4, -1, pen.corners(onSide(side, "2,-2.6 6,-4 6,2 2,2"))),
  );
  draw(target, pen.line(MOUTHS[mood], 0.5), mood === "beaten" ? "red" : eyes);
}

function pilot(sitting: Sitting): void {
  const { target, pen, paint } = sitting;
  round(target, plate(pen, 0, -11, 1, 3, 0), CHROME, UPRIGHT);
  bothSides((side) => round(target, pen.line(onSide(side, "1,-14 10,-14"), 0.6, 1.4), IVORY));
  round(target, pen.oval(0, -14, 1.6), SCARLET);
  round(target, pen.blob("-12,4 -10,-5 0,-9.5 10,-5 12,4 0,9"), paint);
  draw(target, pen.blob("-8.5,-3 0,-4.5 8.5,-3 8.5,3 0,4 -8.5,3"), "ink");
  round(target, pen.line("-13.5,5.5 0,8.5 13.5,5.5", 2), CHROME);
  for (const x of [-9, 0, 9]) draw(target, pen.oval(x, x ? 7 : 8.5, 1.2), "red");
  bothSides((side) => drawEye(sitting, side * 4, 0, pen.oval(side * 4, 0, 2.2, 2.6)));
}

function bull(sitting: Sitting): void {
  const { target, pen, paint } = sitting;
  bothSides((side) => round(target, pen.line(onSide(side, "8,-5 13,-8 12.5,-15"), 3, 0.5), IVORY));
  round(target, pen.corners("-8,-9 8,-9 11,-6 11,5 7,11 -7,11 -11,5 -11,-6"), paint);
  draw(target, pen.corners("-9,-6 0,-2.5 9,-6 9,0 7,2 -7,2 -9,0"), "ink");
  draw(target, plate(pen, 0, 6.5, 7, 2.5, 1), "ink");
  bothSides((side) => {
    drawEye(sitting, side * 5, -1.5, pen.corners(onSide(side, "1.5,-0.8 8,-4.2 7,1 2,1")));
    for (const x of [1, 4]) draw(target, plate(pen, side * (x + 0.5), 6.5, 1, 1.5, 0), "white");
  });
}

function frog(sitting: Sitting): void {
  const { target, pen, paint, mood } = sitting;
  round(target, pen.oval(0, 2.5, 14, 8.5), paint);
  bothSides((side) => {
    round(target, pen.oval(side * 7, -6.5, 5.5), paint);
    draw(target, pen.oval(side * 7, -6.5, 3.8), mood === "keen" ? "white" : "ink");
    const pupil = pen.oval(side * 6, -6, 1.6, 2.2);
    drawEye({ ...sitting, eyes: mood === "keen" ? "k" : "w" }, side * 7, -6.5, pupil);
    round(target, pen.oval(side * 10.5, 3, 1.4), CHROME);
  });
  draw(target, pen.blob("-8,3.5 0,4.5 8,3.5 5,7 0,8 -5,7"), "ink");
  draw(target, pen.oval(0, 7.2, 3, 1), "pink");
}

function cat(sitting: Sitting): void {
  const { target, pen, paint } = sitting;
  bothSides((side) => {
    round(target, pen.corners(onSide(side, "2,-7 11,-15.5 12,-2")), paint);
    draw(target, pen.corners(onSide(side, "6,-8 10,-12 10,-6")), "white");
  });
  round(target, pen.oval(0, 1, 12.5, 9.5), paint);
  draw(target, pen.blob("-9,-3 0,-3.5 9,-3 8,4 0,7 -8,4"), "ink");
  bothSides((side) => {
    drawEye(sitting, side * 4.5, 0.5, pen.blob(onSide(side, "2,2 4,-1.5 8,-2 6.5,2")));
    draw(target, plate(pen, side * 4.5, 0.5, 0.5, 2, 0), "ink");
    for (const whisker of ["10,4 15,3", "10,6 14.5,8"]) {
      draw(target, pen.line(onSide(side, whisker)), "silver");
    }
  });
  draw(target, pen.corners("-2,3 2,3 0,5.5"), "blush");
}

function knight(sitting: Sitting): void {
  const { target, pen, paint } = sitting;
  round(target, pen.blob("-2,-8 -3,-14 4,-15.5 11,-12 13,-5 7,-9"), SCARLET);
  round(target, pen.corners("-5,-10 5,-10 11,-5 11,8 0,12 -11,8 -11,-5"), paint);
  draw(target, pen.corners("-9,-3 9,-3 9,2 2,3 1,9 -1,9 -2,3 -9,2"), "ink");
  draw(target, plate(pen, 0, -7, 1, 3, 0), "gold");
  bothSides((side) => {
    drawEye(sitting, side * 5, -0.5, plate(pen, side * 5, 0, 2.5, 1, 0));
    for (const x of [4.5, 7.5]) draw(target, plate(pen, side * x, 6, 0.5, 1.2, 0), "slate");
  });
}

function cyclops(sitting: Sitting): void {
  const { target, pen, paint } = sitting;
  bothSides((side) => {
    for (const spike of ["5,-10 12,-13.5 10,-5", "10,-3 15.5,0 10,3"]) {
      round(target, pen.corners(onSide(side, spike)), CHROME);
    }
  });
  round(target, pen.oval(0, -0.5, 11.5), paint);
  round(target, pen.oval(0, 0, 7.5), CHROME);
  draw(target, pen.oval(0, 0, 6), "ink");
  drawEye(sitting, 0, 0, pen.oval(0, 0, 4.6));
  draw(target, pen.oval(0, 0, 1.4, 3.4), "ink");
  draw(target, pen.oval(-2, -2, 1.2), "white");
}

function siren(sitting: Sitting): void {
  const { target, pen, paint } = sitting;
  round(target, plate(pen, 0, -11, 4, 4), "kcCCiw");
  round(target, pen.corners("-8,-8 8,-8 13,10 -13,10"), paint);
  round(target, plate(pen, 0, -8, 6, 1, 0), CHROME, UPRIGHT);
  draw(target, pen.corners("-7,-4 7,-4 9,3 -9,3"), "ink");
  bothSides((side) =>
    drawEye(sitting, side * 3.5, -0.5, plate(pen, side * 3.5, -0.5, 1.5, 2.5, 0.8)),
  );
  const skirt = pen.corners("-12,6 12,6 13,10 -13,10");
  const stripes = [-12, -6, 0, 6, 12].map((x) => pen.line(`${x + 2},6 ${x - 2},10`, 1.1));
  draw(target, skirt, "gold");
  draw(target, within(join(...stripes), skirt), "ink");
}

function shark(sitting: Sitting): void {
  const { target, pen, paint } = sitting;
  round(target, pen.corners("-4,-6 -1,-13 5,-16 4,-6"), paint);
  bothSides((side) => round(target, pen.corners(onSide(side, "9,0 15.5,9 9,8")), paint));
  round(target, pen.blob("0,-9.5 9,-5 12,4 8,10 0,11 -8,10 -12,4 -9,-5"), paint);
  round(target, pen.blob("-10,3 0,0.5 10,3 7,10 0,11 -7,10"), `.${IVORY.slice(1)}`);
  draw(target, pen.corners("-8,3 8,3 5,9 -5,9"), "wine");
  for (const x of [-6, -2, 2, 6]) {
    draw(target, pen.corners(`${x - 2},3 ${x + 2},3 ${x},7`), "white");
  }
  bothSides((side) => {
    draw(target, pen.corners(onSide(side, "2,-3 9,-6 9,-1 7,0 3,0")), "ink");
    drawEye(sitting, side * 6, -2, pen.corners(onSide(side, "4,-2.6 8,-4.2 8,-1 4,-1")));
  });
}

function boiler(sitting: Sitting): void {
  const { target, pen, paint } = sitting;
  round(target, pen.corners("4,-6 4,-12 2.5,-15 11.5,-15 10,-12 10,-4"), CHROME, UPRIGHT);
  round(target, plate(pen, 0, 1, 11.5, 10, 5), paint);
  draw(target, plate(pen, 0, -1, 11.5, 1.2, 0), "peat");
  bothSides((side) => {
    round(target, pen.oval(side * 5, -1, 4.4), "kooyY");
    draw(target, pen.oval(side * 5, -1, 3.2), "ink");
    drawEye(sitting, side * 5, -1, pen.oval(side * 5, -1, 2));
  });
  bothSides((side) => round(target, pen.line(onSide(side, "1,6 5,7.5 9,5.5"), 1.8, 0.6), IVORY));
}

export const HEADS: Record<Head, (sitting: Sitting) => void> = {
  telly,
  pilot,
  bull,
  frog,
  cat,
  knight,
  cyclops,
  siren,
  shark,
  boiler,
};
