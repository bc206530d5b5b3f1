/** The heads of the built-in opponents, from harmless to hard, and of a bot yet to be written. */

import { draw } from "../../../../../art/pictures/drawing/paint.ts";
import { join, readPoints } from "../../../../../art/pictures/drawing/pen.ts";
import { round, UPRIGHT } from "../../../../../art/pictures/drawing/rounding.ts";
import { bothSides, CHROME, GOLD, IVORY, onSide, plate, SCARLET, type Sitting } from "./parts.ts";

/** A sack with a target for a face. */
function dummy({ target, pen, paint }: Sitting): void {
  round(target, pen.corners("-4,-15 0,-12 4,-15 2,-9 -2,-9"), paint);
  round(target, pen.oval(0, 0, 12, 11), paint);
  for (const [ring, colour] of ["red", "white", "red"].entries()) {
    draw(target, pen.oval(0, 0, 8 - ring * 2.7), colour);
  }
}

/** A die on a spring, with eyes that disagree. */
function dice({ target, pen }: Sitting): void {
  round(target, pen.line("0,-9 -2,-11.5 2,-12.5 5,-14", 0.5), CHROME);
  round(target, pen.oval(6, -14, 1.8), GOLD);
  round(target, pen.corners("-12,-6 -10,-8 8,-10.5 10,-9 12.5,7 11,9 -7,11.5 -9.5,10"), IVORY);
  draw(target, pen.oval(-5, -2, 4), "ink");
  draw(target, pen.oval(5, -4, 2.6), "ink");
  for (const [x, y] of readPoints("-6.5,-3 6,-3")) draw(target, pen.oval(x, y, 1.2), "white");
  for (const [x, y] of readPoints("-6,7.5 9,5.5")) draw(target, pen.oval(x, y, 1.6), "ink");
  draw(target, pen.line("-2,4.5 1.5,5 5,3", 0.6), "ink");
  draw(target, plate(pen, 2.5, 7, 1.6, 1.8, 1), "red");
}

/** Half asleep under a helmet, behind its gun. */
function sentry({ target, pen, paint }: Sitting): void {
  round(target, plate(pen, 0, 3, 10.5, 8), CHROME);
  draw(target, plate(pen, 0, -1, 9, 3.5, 1), "ink");
  bothSides((side) => draw(target, pen.corners(onSide(side, "2,-1 8,-1 7,1.4 3,1.4")), "orange"));
  round(target, pen.blob("-12,-5 -9,-12 0,-14.5 9,-12 12,-5 0,-4"), paint);
  round(target, plate(pen, 0, -4.5, 14.5, 1.4, 1), paint, UPRIGHT);
  draw(target, pen.line("-3,-8.5 0,-11 3,-8.5", 0.7), "lemon");
  round(target, pen.oval(0, 8, 4.6), CHROME);
  draw(target, pen.oval(0, 8, 2.6), "ink");
}

/** A hound with a gunsight for one eye. */
function hunter({ target, pen, paint }: Sitting): void {
  round(
    target,
    pen.corners("-11,-16 -4,-8 4,-8 11,-16 12,-3 14.5,4 6,10 -6,10 -14.5,4 -12,-3"),
    paint,
  );
  bothSides((side) => draw(target, pen.corners(onSide(side, "7,-8 10,-12 10,-6")), "wine"));
  draw(target, pen.corners("-11,-5 -1,-1.5 -2,2 -9,1"), "ink");
  draw(target, pen.corners("-9.5,-3.2 -3,-0.8 -3,1 -8,0"), "lemon");
  round(target, pen.oval(5.5, -1.5, 4.6), "krRRo");
  draw(target, join(pen.line("5.5,-6 5.5,3"), pen.line("1,-1.5 10,-1.5")), "wine");
  draw(target, pen.oval(5.5, -1.5, 1.4), "white");
  round(target, pen.corners("-3,3 3,3 6,8 5,11 -5,11 -6,8"), CHROME);
  draw(target, pen.corners("-2.6,4 2.6,4 0,7.4"), "ink");
  draw(target, plate(pen, 0, 9.5, 5, 0.5, 0), "ink");
  bothSides((side) => draw(target, pen.corners(onSide(side, "2,10 5,10 3.5,14")), "white"));
}

/** A bird that has got the power-up in its beak. */
function magpie({ target, pen, paint }: Sitting): void {
  for (const feather of ["-4,-8 -8,-12 -13,-13", "-2,-8 -3,-12 -7,-15"]) {
    round(target, pen.line(feather, 2.2, 0.6), "kcCCi");
  }
  round(target, pen.oval(-3, 0, 11, 10.5), paint);
  round(target, pen.blob("-12,4 -5,3 2,6 1,10 -7,10"), IVORY);
  round(target, plate(pen, 10, 7, 3.5, 5, 1), "kPqqQ");
  draw(target, pen.line("11,5 9,7.5 11,7.5 9,10.5"), "lemon");
  round(target, pen.corners("3,2 13,2.5 4,5"), CHROME);
  round(target, pen.corners("3,-4 8,-3 15.5,1.5 3,1.5"), CHROME);
  draw(target, pen.oval(-3, -3, 4.2), "ink");
  draw(target, pen.oval(-3, -3, 3.2), "white");
  draw(target, pen.oval(-1.8, -2.6, 1.7), "ink");
}

/** A hare in goggles, with its ears blown back. */
function dodger({ target, pen, paint }: Sitting): void {
  for (const ear of ["3,-4 3,-12 -4,-16 -2,-8", "-3,-2 -7,-10 -15,-12 -11,-4"]) {
    round(target, pen.blob(ear), paint);
  }
  draw(target, join(pen.line("1,-7 -1,-13", 0.7), pen.line("-7,-5 -12,-10", 0.7)), "blush");
  round(target, pen.oval(1.5, 3, 11, 8.5), paint);
  draw(target, pen.blob("-9,-1 2,-2 12.5,-1 11,4 3,3.5 -5,4"), "ink");
  draw(target, pen.oval(-0.5, 1, 2.4, 2), "lemon");
  draw(target, pen.line("5.5,1.5 8,0 10.5,1.5", 0.6), "lemon");
  draw(target, pen.oval(4, 5, 1.5, 1), "pink");
  round(target, plate(pen, 4, 9.5, 2, 1.5, 0), "kww");
  draw(target, join(pen.line("-16,2.5 -12,2.5"), pen.line("-15,6.5 -11,6.5")), "frost");
}

/** The champion: black and gold, with wings on its helmet. */
function ace({ target, pen, paint }: Sitting): void {
  bothSides((side) =>
    round(target, pen.corners(onSide(side, "9,-4 15,-14 15,-6 13.5,-5 14.5,-1 10,5")), GOLD),
  );
  round(target, pen.corners("-5,-11 5,-11 10,-6 10,5 4,12 -4,12 -10,5 -10,-6"), paint);
  draw(target, pen.corners("-10,-4 0,-1 10,-4 9,2 0,5.5 -9,2"), "ink");
  draw(target, pen.corners("-8.5,-2.2 0,0.6 8.5,-2.2 8,1 0,4 -8,1"), "red");
  bothSides((side) => draw(target, pen.line(onSide(side, "3,1.5 6,0.4"), 0.6), "white"));
  round(target, pen.corners("0,-16 4,-9 0,-3.5 -4,-9"), GOLD);
  round(target, pen.oval(0, -9, 1), SCARLET);
  for (const x of [-2.5, 0.5, 3.5]) draw(target, plate(pen, x - 0.5, 8.5, 0.55, 1.5, 0), "gold");
}

/** A terminal waiting for its program, with an idea over it. */
function own({ target, pen, paint }: Sitting): void {
  round(target, pen.line("0,-8 0,-11", 0.8), CHROME);
  round(target, pen.oval(0, -13, 2.6), "kyYYw");
  bothSides((side) => {
    draw(target, pen.line(onSide(side, "5,-13.5 7,-14.5")), "lemon");
    round(target, plate(pen, side * 12.5, 2, 2, 4, 1), CHROME);
  });
  round(target, plate(pen, 0, 1.5, 12, 9.5), paint);
  draw(target, plate(pen, 0, 1.5, 10, 7.5, 1.5), "ink");
  draw(target, plate(pen, 0, 1.5, 9, 6.5, 1.5), "pine");
  draw(target, join(pen.line("-6,-2 -2.5,1.5", 0.8), pen.line("-2.5,1.5 -6,5", 0.8)), "lime");
  draw(target, plate(pen, 3.5, 5, 3, 1, 0), "lime");
}

/** Each has its paint: lit, plain, shaded and darkest. */
export const RIVALS = {
  dummy: { drawHead: dummy, paint: "AaBb" },
  dice: { drawHead: dice, paint: "QRrm" },
  sentry: { drawHead: sentry, paint: "eGgf" },
  hunter: { drawHead: hunter, paint: "qPpn" },
  magpie: { drawHead: magpie, paint: "Ccvv" },
  dodger: { drawHead: dodger, paint: "wiCc" },
  ace: { drawHead: ace, paint: "tsdn" },
  own: { drawHead: own, paint: "Yyob" },
};
