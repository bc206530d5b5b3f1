/** Smoke, flashes and shot. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import type { Point } from "../../../../../../tools/art/shapes/figures.ts";
import { draw, FROM_LEFT, model } from "../../../../../art/pictures/drawing/paint.ts";
import { createPen, PAGE, type Placing } from "../../../../../art/pictures/drawing/pen.ts";
import { IRON, round } from "../../../../../art/pictures/drawing/rounding.ts";

/** `puffs` lists each one's centre and radius, from back to front: "4,9,2 6,5,3". */
export function drawSmoke(target: Bitmap, puffs: string, keys: string): void {
  for (const puff of puffs.split(" ")) {
    const [x = 0, y = 0, radius = 1] = puff.split(",").map(Number);
    model(target, PAGE.oval(x, y, radius), keys, FROM_LEFT, radius / 3);
  }
}

/** It is placed by the muzzle, and points right. */
export function drawFlash(target: Bitmap, placing: Placing): void {
  const { scale = 1 } = placing;
  const tongues = "0,-3 3,-11 7,-5 16,-10 13,-3 24,0 13,3 16,10 7,5 3,11 0,3";
  const layers = { red: 1.14, orange: 1, gold: 0.84, lemon: 0.68, white: 0.48 };
  for (const [name, share] of Object.entries(layers)) {
    draw(target, createPen({ ...placing, scale: scale * share }).corners(tongues), name);
  }
}

export function drawCannonball(target: Bitmap, at: Point, tilt: number): void {
  const pen = createPen({ at, tilt });
  for (const streak of ["-4,-3 -13,-3", "-4,0 -18,0", "-4,3 -11,3"]) {
    draw(target, pen.line(streak, 1, 0.4), "white");
  }
  round(target, pen.oval(0, 0, 4), IRON);
}
