/** The golden eagle with its wings raised, and the flags that fly beside it. */

import { type Bitmap, createBitmap, stamp } from "../../../../../tools/art/bitmap.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import {
  type Figure,
  fill,
  type Point,
  place,
  stroke,
  union,
} from "../../../../../tools/art/shapes/figures.ts";
import { gradient, ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { drawOutlined, emboss } from "../../../../../tools/art/shapes/shading.ts";
import { outline } from "../../../../../tools/art/transforms.ts";
import { sprite } from "./sprites.ts";

const WIDTH = 49;

/** The root and the tip of each feather of the left wing, from the lowest up. */
const FEATHERS: [Point, Point][] = [
  [
    [20, 17],
    [16, 23],
  ],
  [
    [18, 16],
    [11, 21.5],
  ],
  [
    [16, 14],
    [6.5, 18],
  ],
  [
    [15, 12],
    [3.5, 13],
  ],
  [
    [14, 10],
    [2, 7.5],
  ],
  [
    [14, 8],
    [2.5, 2],
  ],
];

/** 51 by 32 pixels. */
export function drawEagle(): Bitmap {
  const eagle = createBitmap(WIDTH, 30);
  const bothWings =
    (wing: Figure): Figure =>
    (x, y) =>
      wing(Math.min(x, WIDTH - x), y);
  for (const [root, tip] of FEATHERS) {
    const feather = bothWings(stroke(root, tip, 2.6, 1.1));
    fill(eagle, place(feather, 0, 1), "rust");
    emboss(eagle, feather, "oyY");
  }
  const arm = bothWings(union(stroke([21, 17], [15, 11], 3), stroke([15, 11], [11, 6.5], 3, 1.4)));
  emboss(eagle, arm, "yYw");

  drawOutlined(eagle, "wine", (layer) => stamp(layer, sprite("eagle"), 18, 3));
  return outline(eagle, colour("wine"));
}

/** A swallow-tailed flag that streams left from `hoist`, or right if `length` is negative. */
export function drawFlag(
  target: Bitmap,
  [hoistX, hoistY]: Point,
  length: number,
  height: number,
  keys: string,
): void {
  const phase = (x: number) => ((hoistX - x) / length) * 6.5;
  const cloth: Figure = (x, y) => {
    const along = (hoistX - x) / length;
    const down = (y - hoistY - Math.sin(phase(x)) * height * 0.13 - along * 2) / height - 0.5;
    return along > 0 && Math.abs(down) < 0.5 - along * 0.06 && along < 0.72 + Math.abs(down) * 0.8;
  };
  fill(
    target,
    cloth,
    gradient(ramp(keys), (x) => 0.5 + Math.cos(phase(x) + 0.6) * 0.45, 0),
  );
}
