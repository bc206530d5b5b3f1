/** The title: BOT in blue chrome, whose O is a robot's head, over ARENA on a striped barrier. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import {
  ellipse,
  type Figure,
  fill,
  place,
  polygon,
  rectangle,
  union,
  without,
} from "../../../../../tools/art/shapes/figures.ts";
import { gradient, ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { drawOutlined, emboss, extrude } from "../../../../../tools/art/shapes/shading.ts";

const B = without(
  polygon("0,0 23,0 28,4 28,10 25,12.5 29,15 29,22 24,26 0,26"),
  rectangle(9, 6, 10, 4),
  rectangle(9, 16, 11, 4),
);
const HEAD = union(polygon("4,0 28,0 32,4 32,22 28,26 4,26 0,22 0,4"), rectangle(-2, 9, 36, 8));
const T = polygon("0,0 30,0 30,8 20,8 20,26 10,26 10,8 0,8");
const BOT = union(place(B, 13, 8), place(HEAD, 48, 8), place(T, 85, 8));

/** Letters fourteen wide and twelve high. */
const A = without(
  polygon("3,0 11,0 14,3 14,12 10,12 10,9 4,9 4,12 0,12 0,3"),
  rectangle(4, 3, 6, 3),
);
const ARENA: Figure[] = [
  A,
  without(polygon("0,0 12,0 14,2 14,6 12,8 14,12 9.5,12 8,9 4,9 4,12 0,12"), rectangle(4, 3, 6, 3)),
  polygon("0,0 14,0 14,3 4,3 4,5 11,5 11,7 4,7 4,9 14,9 14,12 0,12"),
  polygon("0,0 4,0 10,6 10,0 14,0 14,12 10,12 4,6 4,12 0,12"),
  A,
];

function drawBot(layer: Bitmap): void {
  emboss(layer, rectangle(63, 4, 2, 4), "tlw");
  emboss(layer, ellipse(64, 3.5, 2.6), "rRQ");
  fill(layer, extrude(BOT, 2), "navy");
  emboss(
    layer,
    BOT,
    "cCw",
    gradient(ramp("wiiiCCCC"), (_, y) => (y - 8) / 25, 0),
  );
  fill(layer, place(polygon("2,0 20,0 22,2 22,14 20,16 2,16 0,14 0,2"), 53, 13), "ink");
  for (const eye of ["56,15.5 62,18 62,23 56,23", "72,15.5 66,18 66,23 72,23"]) {
    fill(layer, polygon(eye), "lemon");
  }
  fill(layer, union(rectangle(60, 26, 8, 1), rectangle(68, 25, 1, 1)), "lemon");
}

function drawBarrier(layer: Bitmap): void {
  const barrier = polygon("4,37 124,37 127,40 127,52 124,55 4,55 1,52 1,40");
  emboss(layer, barrier, "stl", (x, y) => colour((x + y) % 10 < 5 ? "gold" : "ink"));
  fill(layer, rectangle(19, 38, 90, 16), "steel");
  fill(layer, rectangle(20, 38, 88, 16), "night");
  const word = union(...ARENA.map((letter, index) => place(letter, 23 + index * 17, 40)));
  fill(
    layer,
    word,
    gradient(ramp("wYYyy"), (_, y) => (y - 40) / 11, 0),
  );
}

export function drawArenaLogo(): Bitmap {
  const logo = createBitmap(128, 56);
  drawOutlined(logo, "ink", drawBarrier);
  drawOutlined(logo, "ink", drawBot);
  return logo;
}
