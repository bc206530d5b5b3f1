/** A tree stump with a round-topped door, ajar, and light behind it. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import { noise } from "../../../../../../tools/art/shapes/noise.ts";
import { gradient, ramp, tone } from "../../../../../../tools/art/shapes/ramps.ts";
import { draw, FROM_LEFT, model } from "../../../../../art/pictures/drawing/paint.ts";
import {
  createPen,
  join,
  type Pen,
  type Placing,
  type Shape,
  within,
} from "../../../../../art/pictures/drawing/pen.ts";
import { drawFoliage } from "./trees.ts";
import { drawToadstool } from "./undergrowth.ts";

/** A doorway that stands on the origin. */
export function arch(pen: Pen, radius: number, height: number): Shape {
  const spring = radius - height;
  return join(
    pen.oval(0, spring, radius),
    pen.corners([
      [-radius, spring],
      [radius, spring],
      [radius, 0],
      [-radius, 0],
    ]),
  );
}

/** It stands on its origin, about 60 wide and 52 high. */
export function drawStump(target: Bitmap, placing: Placing): void {
  const pen = createPen(placing);
  const [footX, footY] = placing.at;
  const wood = join(
    pen.corners(
      "-17,-42 -15,-50 -11,-45 -6,-47 0,-44 6,-48 9,-55 13,-47 17,-44 18,-20 21,-7 24,0 -24,0 -20,-8 -18,-22",
    ),
    pen.line("-15,-16 -22,-4 -33,1", 5, 1),
    pen.line("15,-16 22,-4 34,2", 5, 1),
    pen.line("16,-29 23,-34 25,-41", 3.4, 1.8),
  );
  model(target, wood, "kuuu");
  const bark = ramp("kuubbBB");
  draw(target, wood, (x, y) => {
    const [across, down] = [(x - footX) / pen.scale, (y - footY) / pen.scale];
    const grain = noise(across / (1.3 + Math.exp(down / 9)) + 40, down / 14 + 9);
    return tone(bark, grain * 0.85 + 0.45 - Math.hypot(across + 5, (down + 16) / 1.6) / 48);
  });
  drawFoliage(
    target,
    [pen.point([-16, -42]), pen.point([-4, -42]), pen.point([15, -42])],
    4.5 * pen.scale,
    "gGe",
  );
  model(target, arch(pen, 12.5, 33), "uBaA", FROM_LEFT, 1.5);
  const doorway = arch(pen, 10, 30.5);
  model(target, doorway, "bYYY");
  draw(
    target,
    doorway,
    gradient(
      ramp("wwYYy"),
      (x, y) =>
        Math.hypot(x - footX + 4 * pen.scale, (y - footY + 9 * pen.scale) / 2) / (11 * pen.scale),
    ),
  );
  const door = within(arch(createPen({ ...placing, at: pen.point([6, 0]) }), 8, 31), doorway);
  model(target, door, "mrRo", [-1, 0]);
  for (const x of [2.5, 6.5])
    draw(
      target,
      within(
        pen.line([
          [x, -30],
          [x, 0],
        ]),
        door,
      ),
      "rust",
    );
  model(target, pen.oval(4.5, -21, 2.2), "myYY");
  model(target, pen.oval(0.8, -12, 1.1), "myyY");
  model(target, pen.blob("-12,0.5 12,0.5 13,3.5 -13,3.5"), "uBaY", [0, -1], 1);
  drawToadstool(target, { at: pen.point([22, 4]), scale: pen.scale });
  drawToadstool(target, { at: pen.point([29, 5]), scale: pen.scale * 0.65, tilt: 14 });
}
