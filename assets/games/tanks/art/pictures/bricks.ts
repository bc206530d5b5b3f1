/** Brick walls, and the bricks that are blown out of them. */

import { type Bitmap, createBitmap, stamp } from "../../../../../tools/art/bitmap.ts";
import { fill, type Point, rectangle } from "../../../../../tools/art/shapes/figures.ts";
import { drawModel } from "../../../../../tools/art/shapes/models.ts";
import { random } from "../../../../../tools/art/shapes/noise.ts";
import { ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { drawOutlined, emboss } from "../../../../../tools/art/shapes/shading.ts";
import { box } from "../../../../../tools/art/shapes/solids.ts";

/** Palette keys: `bricks` gives the shaded edge, face and lit edge of each kind of brick. */
export interface Masonry {
  /** The height of a course in pixels. A brick is twice as long. */
  course: number;
  bricks: string[];
  mortar: string;
}

/** Lays bricks where the plan has a "#". Odd rows are set half a brick to the right. */
export function drawWall(
  target: Bitmap,
  [left, top]: Point,
  plan: string[],
  { course, bricks, mortar }: Masonry,
): void {
  drawOutlined(target, "ink", (layer) => {
    plan.forEach((cells, row) => {
      [...cells].forEach((cell, column) => {
        if (cell !== "#") return;
        const x = left + (column * 2 + (row % 2)) * course;
        const y = top + row * course;
        const keys = bricks[Math.floor(random(column, row) * bricks.length)] ?? "";
        fill(layer, rectangle(x, y, course * 2, course), mortar);
        emboss(layer, rectangle(x, y, course * 2 - 1, course - 1), keys);
      });
    });
  });
}

export function drawLooseBrick(
  target: Bitmap,
  [x, y]: Point,
  scale: number,
  material = ramp("kmrrRRRoo"),
): void {
  const sprite = createBitmap(24, 24);
  drawModel(sprite, [{ solid: box([0, 0, 0], [3.75, 1.75, 2], 0.15), material }], {
    at: [12, 12],
    scale,
    turn: 20 + random(x, y) * 30,
    tilt: 25,
    roll: random(y, x) * 140 - 70,
  });
  stamp(target, sprite, x - 12, y - 12);
}
