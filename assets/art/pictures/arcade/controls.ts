/** The touch controls: a stick's well and ball, and a push button, in each player's colours. */

import { type Bitmap, createBitmap } from "../../../../tools/art/bitmap.ts";
import { ellipse, fill, without } from "../../../../tools/art/shapes/figures.ts";

/** Shade, body and light. */
const RAMPS = {
  p1: ["orange", "gold", "lemon"],
  p2: ["blue", "sky", "frost"],
  p3: ["violet", "pink", "blush"],
  p4: ["grass", "leaf", "lime"],
} as const;
type Ramp = (typeof RAMPS)[keyof typeof RAMPS];

function drawWell(): Bitmap {
  const well = createBitmap(44, 44);
  const disc = (radius: number, drop = 0) => ellipse(22, 22 + drop, radius);
  fill(well, disc(22), "slate");
  fill(well, without(disc(22), disc(22, 1)), "stone");
  fill(well, disc(20), "night");
  fill(well, without(disc(20), disc(20, 2)), "ink");
  fill(well, disc(8), "ink");
  return well;
}

function drawBall([shade, body, light]: Ramp): Bitmap {
  const ball = createBitmap(22, 22);
  fill(ball, ellipse(11, 11, 11), "ink");
  fill(ball, ellipse(11, 11, 10), shade);
  fill(ball, ellipse(10, 9.8, 8.4), body);
  fill(ball, ellipse(8, 7, 4, 3.2), light);
  fill(ball, ellipse(7, 6, 1.6, 1.1), "white");
  return ball;
}

/** `height` is how far the cap stands above its collar. */
function drawButton([shade, body, light]: Ramp, height: number): Bitmap {
  const button = createBitmap(34, 34);
  const cap = (lift: number, radius = 14) => ellipse(17, 17.5 - lift, radius);
  fill(button, ellipse(17, 17, 17), "slate");
  fill(button, ellipse(17, 17.5, 15.2), "ink");
  for (let lift = 0; lift < height; lift++) fill(button, cap(lift), shade);
  fill(button, cap(height), height > 0 ? light : shade);
  fill(button, ellipse(17.4, 18.2 - height, 13.2), height > 0 ? body : light);
  return button;
}

export function drawControls(): Record<string, Bitmap> {
  const pictures: Record<string, Bitmap> = { "stick-well": drawWell() };
  for (const [player, ramp] of Object.entries(RAMPS)) {
    pictures[`stick-ball-${player}`] = drawBall(ramp);
    pictures[`button-${player}`] = drawButton(ramp, 3);
    pictures[`button-down-${player}`] = drawButton(ramp, 0);
  }
  return pictures;
}
