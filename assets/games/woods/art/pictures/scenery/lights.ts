/** The small lights of the wood: fireflies, stars and Wren's lantern. */

import { type Bitmap, getPixel } from "../../../../../../tools/art/bitmap.ts";
import type { Point } from "../../../../../../tools/art/shapes/figures.ts";
import { random } from "../../../../../../tools/art/shapes/noise.ts";
import { gradient, ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { glow, type Light } from "../../../../../art/pictures/drawing/light.ts";
import { dot, draw, FROM_LEFT, model } from "../../../../../art/pictures/drawing/paint.ts";
import { createPen, type Points, readPoints } from "../../../../../art/pictures/drawing/pen.ts";

/** Every other firefly is a near, bright one. */
export function drawFireflies(target: Bitmap, places: Points, light: Light): void {
  readPoints(places).forEach(([x, y], index) => {
    const near = index % 2 === 0;
    glow(target, [x + 0.5, y + 0.5], near ? [5, 5] : [3, 3], light, 1.7);
    for (const [across, down] of near ? readPoints("-1,0 1,0 0,-1 0,1") : [])
      dot(target, [x + across, y + down], "lemon");
    dot(target, [x, y], near ? "white" : "lemon");
  });
}

/** Sprinkles stars wherever the sky has one of these colours. */
export function drawStars(target: Bitmap, skyKeys: string): void {
  const sky = ramp(skyKeys);
  for (let index = 0; index < 70; index++) {
    const [x, y] = [Math.floor(random(index, 31) * 192), Math.floor(random(index, 32) * 80)];
    if (sky.includes(getPixel(target, x, y))) dot(target, [x, y], index % 3 ? "steel" : "white");
  }
}

/** The middle of the glass of a lantern held at `hand`. */
export function lanternCentre([x, y]: Point, scale: number): Point {
  return [x, y + 8.5 * scale];
}

export function drawLantern(target: Bitmap, hand: Point, scale: number): void {
  const pen = createPen({ at: [Math.round(hand[0]), Math.round(hand[1])], scale });
  draw(target, pen.line("-2.6,4 -2.4,1 0,-0.4 2.4,1 2.6,4", 0.35), "tan");
  const glass = pen.blob("-3,4.6 3,4.6 4.4,8.5 3,12.4 -3,12.4 -4.4,8.5");
  const [centreX, centreY] = pen.point([0, 8.6]);
  model(target, glass, "byyy");
  draw(
    target,
    glass,
    gradient(
      ramp("wwYYy"),
      (x, y) => Math.hypot(x + 0.5 - centreX, y + 0.5 - centreY) / (4.4 * scale),
    ),
  );
  model(target, pen.corners("-1.6,2.4 1.6,2.4 3.8,4.8 -3.8,4.8"), "ubBa", FROM_LEFT, scale * 0.6);
  model(
    target,
    pen.corners("-3.2,12.4 3.2,12.4 3.8,13.8 -3.8,13.8"),
    "ubBa",
    FROM_LEFT,
    scale * 0.6,
  );
  if (scale < 2) return;
  for (const [x, y] of readPoints("-2,7 1.6,6.4 2.2,9.6 -1.2,10.6 0,8.4")) {
    draw(target, pen.oval(x, y, 0.6), "gold");
    draw(target, pen.oval(x, y, 0.34), "white");
  }
}
