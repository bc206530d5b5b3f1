/** The stadium from the floor: the stands, the floodlights, the barrier and the plates. */

import type { Bitmap } from "../../../../../tools/art/bitmap.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { everywhere, fill, type Point } from "../../../../../tools/art/shapes/figures.ts";
import { random } from "../../../../../tools/art/shapes/noise.ts";
import { gradient, ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { tint } from "../../../../../tools/art/shapes/shading.ts";
import { dot, draw, model } from "../../../../art/pictures/drawing/paint.ts";
import { createPen, PAGE, type Placing } from "../../../../art/pictures/drawing/pen.ts";
import { plate } from "./cast/parts.ts";

const ROW = 6;
const BARRIER = 7;

export interface Bowl {
  /** The rows at which, in the middle of the picture, the stands and the floor begin. */
  stands: number;
  floor: number;
  /** Palette keys: of the sky from the top down, the fans' shirts, and the floor from its middle. */
  sky: string;
  shirts: string;
  plates: string;
}

export function drawBowl(target: Bitmap, { stands, floor, sky, shirts, plates }: Bowl): void {
  const middle = target.width / 2;
  const sag = (x: number) => ((x - middle) / middle) ** 2;
  const roofAt = (x: number) => Math.round(stands - sag(x) * 12);
  const floorAt = (x: number) => Math.round(floor + sag(x) * 4);
  fill(
    target,
    everywhere,
    gradient(ramp(sky), (_, y) => y / Math.max(stands, 1), 0.4),
  );
  fill(target, (x, y) => y > roofAt(x), "night");
  for (let row = 0; stands + row * ROW < floor; row++) {
    for (let x = (row % 2) * 3; x < target.width; x += 6) {
      const y = roofAt(x) + 2 + row * ROW + Math.round(sag(x) * row * 1.6);
      drawFan(target, [x, y], shirts.charAt(random(x, row) * shirts.length), random(row, x));
    }
  }
  fill(target, everywhere, (x, y) => {
    if (y === roofAt(x)) return colour(x % 6 < 2 ? "frost" : "blue");
    const down = y - floorAt(x) + BARRIER;
    if (down < 0 || down >= BARRIER) return 0;
    return colour(((x + down) % 12 < 6 ? "ktyyook" : "ktnnnkk").charAt(down));
  });
  const depth = target.height - floor;
  const levelAt = (x: number, y: number) => {
    const away = y - floor + depth * 0.7;
    const across = (column: number) => Math.floor(((column - middle) / away) * 2.4 + 0.5);
    const rank = (row: number) => Math.floor(Math.sqrt(Math.max(row - floor, 0) * 0.6));
    const isSeam = across(x) !== across(x + 1) || rank(y) !== rank(y + 1);
    const out = Math.hypot(
      (x - middle) / (middle * 1.25),
      (y - floor - depth * 0.42) / (depth * 0.75),
    );
    return out + (isSeam ? 0.22 : 0);
  };
  fill(target, (x, y) => y > floorAt(x - 0.5), gradient(ramp(plates), levelAt, 0.3));
}

function drawFan(target: Bitmap, [x, y]: Point, shirt: string, luck: number): void {
  draw(target, plate(PAGE, x + 2, y + 4.5, 2, 1.5, 0), shirt);
  draw(target, plate(PAGE, x + 2, y + 2, 1, 1, 0), luck < 0.5 ? "stone" : "slate");
  if (luck > 0.3 && luck < 0.55) {
    for (const arm of [-0.5, 4.5]) draw(target, plate(PAGE, x + arm, y + 1.5, 0.5, 1.5, 0), shirt);
  }
  if (luck > 0.95) dot(target, [x + 3, y], "white");
}

/** A bank of lamps whose beam falls down and to the right. */
export function drawFloodlight(target: Bitmap, placing: Placing): void {
  const pen = createPen(placing);
  const brighter = tint(target, "knvcpPds", "nvcCPqst");
  draw(target, pen.corners("-10,3 10,-4 84,57 20,59"), brighter);
  model(target, plate(pen, 0, 14, 1.2, 10, 0), "kdst");
  const lamps = createPen({ ...placing, tilt: -14 });
  model(target, plate(lamps, 0, 0, 12, 6.5, 1), "kstl");
  for (const x of [-7.5, -2.5, 2.5, 7.5]) {
    for (const y of [-2.7, 2.7]) {
      draw(target, lamps.oval(x, y, 2.7), "frost");
      draw(target, lamps.oval(x, y, 2), "white");
    }
  }
}

export function drawShadow(target: Bitmap, [x, y]: Point, across: number): void {
  draw(target, PAGE.oval(x, y, across, across / 6), tint(target, "ltsdnvcCi", "sddnkkvcC"));
}
