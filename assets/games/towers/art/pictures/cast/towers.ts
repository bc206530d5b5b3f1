/** The kingdom's three towers. Each faces right, and is placed by the middle of its foot. */

import { type Bitmap, stamp } from "../../../../../../tools/art/bitmap.ts";
import { parseGrids } from "../../../../../../tools/art/grids.ts";
import { random } from "../../../../../../tools/art/shapes/noise.ts";
import { dot, draw, model } from "../../../../../art/pictures/drawing/paint.ts";
import {
  createPen,
  join,
  type Pen,
  type Placing,
  readPoints,
} from "../../../../../art/pictures/drawing/pen.ts";
import {
  BRASS,
  IRON,
  LYING,
  round,
  STEEL,
  STONE,
  TIMBER,
  UPRIGHT,
} from "../../../../../art/pictures/drawing/rounding.ts";
import { drawShadow } from "../scenery/country.ts";
import { drawPennant } from "../scenery/pennant.ts";

const HEART = parseGrids(`@heart
  .YY..Yy.
  YwYYYyyo
  YYyyyyyo
  Yyyyyyyo
  .yyyyyo.
  ..yyyo..
  ...yo...`).heart?.[0];

/** A round stone wall, whose courses sag towards the viewer. */
function drawWall(target: Bitmap, pen: Pen, half: number, height: number): void {
  const [middle, foot] = pen.point([0, 0]);
  const jointAt = (x: number, y: number) => {
    const side = Math.max(-1, Math.min(1, (x + 0.5 - middle) / ((half + 3) * pen.scale)));
    const up = Math.round(foot - y - 2 * pen.scale * side ** 2) + 20;
    const course = Math.floor(up / 5);
    const along = Math.round(Math.asin(side) * half * pen.scale) + course * 4 + 64;
    if (up % 5 === 0 || along % 8 === 0) return -0.34;
    return (random(Math.floor(along / 8), course) - 0.5) * 0.25;
  };
  const base = half + 2;
  const wall = `${-half},${-height} ${half},${-height} ${base},-1 ${base / 2},1 ${-base / 2},1 ${-base},-1`;
  drawShadow(target, pen.point([5, 0]), (half + 8) * pen.scale);
  round(target, pen.corners(wall), STONE, UPRIGHT, jointAt);
}

/** A gallery of planks whose floor is at `top`. */
function drawGallery(target: Bitmap, pen: Pen, half: number, top: number, depth: number): void {
  const [upper, lower] = [top - depth, top];
  const planks = `${-half},${upper} ${half},${upper} ${half},${lower} ${-half},${lower}`;
  round(target, pen.corners(planks), TIMBER, UPRIGHT, (x) => (x % 4 === 0 ? -0.3 : 0.1));
  round(target, pen.line(`${-half},${upper} ${half},${upper}`, 1.1), "uBaA", LYING);
}

function drawCannon(target: Bitmap, pen: Pen): void {
  round(target, pen.oval(-15, 0, 2.4), IRON);
  round(target, pen.line("-6,0 16,0", 7.2, 4.6), IRON, LYING, () => 0.08);
  round(target, pen.corners("3,-7 6,-6.8 6,6.8 3,7"), BRASS, LYING);
  round(target, pen.corners("17,-5.4 20,-7 23,-7 23,7 20,7 17,5.4"), BRASS, LYING);
}

/** Its muzzle is at 24,-66. */
export function drawCannonTower(target: Bitmap, placing: Placing): void {
  const pen = createPen(placing);
  drawPennant(target, { at: pen.point([-15.5, -48]), scale: pen.scale * 1.3 }, 31, "vccC");
  drawWall(target, pen, 14, 42);
  const door = join(pen.oval(-1, -9, 5), pen.corners("-6,-9 4,-9 4,1 -6,1"));
  round(target, door, TIMBER, UPRIGHT, (x) => (x % 3 === 0 ? -0.5 : -0.15));
  dot(target, pen.point([2, -5]), "lemon");
  for (const side of [-1, 1]) {
    round(target, pen.line(`${side * 18},-41 ${side * 14},-33`, 1.3), TIMBER, UPRIGHT);
  }
  model(target, pen.corners("-8,-42 6,-42 6,-25 -1,-20 -8,-25"), "vvcC", [-1, 0], 1);
  const [heartX, heartY] = pen.point([-1, -33]);
  if (HEART) stamp(target, HEART, Math.round(heartX - 4), Math.round(heartY - 3));
  drawCannon(target, createPen({ at: pen.point([2, -60]), scale: pen.scale, tilt: -15 }));
  round(target, pen.oval(0, -52, 6.6), "uBaaA");
  draw(target, pen.oval(0, -52, 4.6), "peat");
  for (const spoke of ["-4,-51.5 4,-51.5", "-3.5,-55.5 3.5,-48.5", "3.5,-55.5 -3.5,-48.5"]) {
    draw(target, pen.line(spoke), "tan");
  }
  draw(target, pen.oval(0, -52, 1.5), "lemon");
  drawGallery(target, pen, 19, -40, 7);
}

export function drawBallistaTower(target: Bitmap, placing: Placing): void {
  const pen = createPen(placing);
  for (const beam of ["-6,-14 5,-27", "6,-14 -5,-27", "-5,-27 4,-39", "5,-27 -4,-39"]) {
    draw(target, pen.line(beam, 0.8), "bark");
  }
  for (const leg of ["-6,-12 -4,-40", "6,-12 4,-40"]) {
    round(target, pen.line(leg, 1.1), TIMBER, UPRIGHT);
  }
  drawWall(target, pen, 7, 13);
  round(target, pen.line("-2,-42 -2,-54", 1.5), TIMBER, UPRIGHT);
  drawGallery(target, pen, 8, -38, 4);
  const bow = createPen({ at: pen.point([0, -56]), scale: pen.scale });
  for (const end of [-11, 11]) draw(target, bow.line(`0,${end} -8,0`), "bark");
  round(target, bow.line("0,-11 4,-7.5 6,0 4,7.5 0,11", 1.3), BRASS, UPRIGHT);
  round(target, bow.corners("-9,-1 10,-1 10,1 -9,1"), "uBaA", LYING);
  round(target, bow.corners("10,-3.4 16,0 10,3.4"), STEEL, LYING);
}

/** Its muzzles are at 17,-21. */
export function drawRepeaterTower(target: Bitmap, placing: Placing): void {
  const pen = createPen(placing);
  drawWall(target, pen, 8, 11);
  for (const y of [-23.5, -20.5, -17.5]) {
    round(target, pen.corners(`2,${y - 1} 16,${y - 1} 16,${y + 1} 2,${y + 1}`), "uoyY", LYING);
  }
  round(target, pen.corners("11,-25.5 13,-25.5 13,-15.5 11,-15.5"), STEEL, LYING);
  round(target, pen.oval(-1.5, -20.5, 6.5), BRASS);
  round(target, pen.oval(-2, -20.5, 2.2), "vcCi");
  drawGallery(target, pen, 10, -10, 4);
}

/** What is left of a tower: the stump of its wall and a broken beam. */
export function drawRuin(target: Bitmap, placing: Placing): void {
  const pen = createPen(placing);
  round(target, pen.line("4,-13 19,-2", 1.1), TIMBER, LYING);
  const stump = pen.corners("-10,0 -9,-22 -5,-22 -4,-17 1,-17 2,-12 6,-12 7,-8 10,-8 11,0");
  const jointAt = (x: number, y: number) =>
    y % 5 === 0 || (x + Math.floor(y / 5) * 4) % 8 === 0 ? -0.34 : 0;
  round(target, stump, STONE, UPRIGHT, jointAt);
  for (const [x, radius] of readPoints("13,2.6 18,1.8 -11,2")) {
    round(target, pen.oval(x, 0, radius * 1.3, radius), STONE);
  }
}
