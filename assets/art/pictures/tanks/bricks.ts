/** Brick walls, and the bricks that are blown out of them. */

import { type Bitmap, createBitmap, stamp } from "../../../../tools/art/bitmap.ts";
import type { Point } from "../../../../tools/art/shapes/figures.ts";
import { drawModel, type Part } from "../../../../tools/art/shapes/models.ts";
import { random } from "../../../../tools/art/shapes/noise.ts";
import { type Ramp, ramp } from "../../../../tools/art/shapes/ramps.ts";
import { box } from "../../../../tools/art/shapes/solids.ts";

export const FIRED_CLAY = [ramp("kmmrrRoQ"), ramp("kmmrRRoQ"), ramp("kmmrrrRo")];

/** Builds a wall from a plan of its courses, top first, in which "#" is a brick 8 units long. */
export function wall(courses: string[], clays: Ramp[] = FIRED_CLAY): Part[] {
  return courses.toReversed().flatMap((course, row) =>
    [...course].flatMap((cell, column) => {
      if (cell !== "#") return [];
      const solid = box([column * 8 + (row % 2) * 4, row * 4 + 2, 0], [3.75, 1.75, 3], 0.6);
      return { solid, material: clays[Math.floor(random(column, row) * clays.length)] ?? [] };
    }),
  );
}

export function drawLooseBrick(
  target: Bitmap,
  [x, y]: Point,
  scale: number,
  material = ramp("kmrrRRoQ"),
): void {
  const sprite = createBitmap(24, 24);
  drawModel(sprite, [{ solid: box([0, 0, 0], [3.75, 1.75, 2.2], 0.4), material }], {
    at: [12, 12],
    scale,
    turn: 20 + random(x, y) * 30,
    tilt: 25,
    roll: random(y, x) * 140 - 70,
  });
  stamp(target, sprite, x - 12, y - 12);
}
