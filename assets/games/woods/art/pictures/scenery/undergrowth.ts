/** The forest floor and what grows on it. `keys` run from dark to light. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import type { Point } from "../../../../../../tools/art/shapes/figures.ts";
import { noise, random } from "../../../../../../tools/art/shapes/noise.ts";
import { ramp, tone } from "../../../../../../tools/art/shapes/ramps.ts";
import { dot, draw, FROM_LEFT, model } from "../../../../../art/pictures/drawing/paint.ts";
import {
  createPen,
  join,
  PAGE,
  type Placing,
  type Points,
  readPoints,
  type Shape,
  smooth,
  within,
} from "../../../../../art/pictures/drawing/pen.ts";

/** Grassy ground below a skyline that runs from left to right. It darkens towards the viewer. */
export function drawGround(target: Bitmap, skyline: Points, keys: string): void {
  const land = PAGE.corners([...smooth(readPoints(skyline)), [200, 140], [-8, 140]]);
  const blade = (x: number, y: number) =>
    Math.max(0, random(Math.floor(x), Math.floor(y / 16)) * 6 - 3);
  const covers = (x: number, y: number) => land.covers(x, y + blade(x, 0));
  const colours = ramp(keys);
  draw(target, { ...land, top: land.top - 3, covers }, (x, y) => {
    const row = y + blade(x, y);
    const patches = (noise(x / 17, row / 3.5) - 0.5) * 0.55;
    return tone(colours, 1 - (row - land.top) / (target.height - land.top) + patches);
  });
}

/** Trodden earth with a ragged edge and a few stones. */
export function drawPath(target: Bitmap, shape: Shape, keys: string): void {
  const covers = (x: number, y: number) => shape.covers(x + (noise(x / 7, y / 1.5) - 0.5) * 7, y);
  const colours = ramp(keys);
  draw(target, { ...shape, left: shape.left - 4, right: shape.right + 4, covers }, (x, y) =>
    tone(colours, covers(x + 0.5, y - 0.5) ? 0.28 + noise(x / 9, y / 1.7) * 0.56 : 0),
  );
  for (let index = 0; index < 70; index++) {
    const [x, y] = [random(index, 8) * 192, random(index, 9) * 128];
    if (covers(x, y)) model(target, PAGE.oval(x, y, y / 55, y / 110), `.${keys}`, [0, -1], 1);
  }
}

export function drawFern(target: Bitmap, placing: Placing, key: string): void {
  const pen = createPen(placing);
  for (const frond of [
    "0,0 -4,-8 -11,-11 -17,-8",
    "0,0 -1,-11 -4,-19 -9,-22",
    "0,0 3,-10 8,-17 14,-17",
    "0,0 6,-5 13,-7 19,-3",
  ]) {
    const spine = smooth(readPoints(frond));
    draw(target, pen.line(frond), key);
    spine.forEach(([x, y], index) => {
      const [nextX, nextY] = spine[index + 1] ?? [x, y];
      if (index < 2 || index % 2 === (pen.scale < 1.2 ? 1 : 2)) return;
      const size = (3.8 - index * 0.22) / (Math.hypot(nextX - x, nextY - y) || 1);
      const [across, down] = [(nextX - x) * size, (nextY - y) * size];
      for (const side of [-1, 1]) {
        draw(
          target,
          pen.line(
            [
              [x, y],
              [x + across * 0.6 - down * side, y + down * 0.6 + across * side],
            ],
            0.7,
            0.2,
          ),
          key,
        );
      }
    });
  }
}

/** `keys` are the cap's outline, shadow, body and lit edge. */
export function drawToadstool(target: Bitmap, placing: Placing, keys = "mrRo"): void {
  const pen = createPen(placing);
  model(target, pen.line("0,-1 0.5,-6", 1.6, 1.1), `${keys.charAt(0)}aAw`, FROM_LEFT, 1);
  const cap = pen.blob("-5,-5.5 -3,-9 1,-10 4.5,-8 5.5,-5 0,-5");
  model(target, cap, keys, FROM_LEFT, 1);
  for (const [x, y] of readPoints("-2,-7.5 1.5,-8.5 3,-6.4"))
    draw(target, within(pen.oval(x, y, 0.9, 0.75), cap), "white");
}

/** A thorny stem. `keys` are its outline, shadow, body and lit edge. */
export function drawBramble(target: Bitmap, stem: Points, radius: number, keys: string): void {
  const curve = smooth(readPoints(stem));
  const thorns = curve.slice(1).map(([x, y], index) => {
    const [lastX, lastY] = curve[index] ?? [x, y];
    const tilt = (Math.atan2(y - lastY, x - lastX) * 180) / Math.PI + (index % 2) * 180;
    const scale = 0.6 + radius * 0.3 * (1 - index / curve.length);
    return createPen({ at: [x, y], tilt, scale }).corners("-1.8,0 1,-5.5 1.8,0");
  });
  model(target, join(PAGE.line(stem, radius, 0.6), ...thorns), keys, [1, -1], 1);
}

/** Scatters blossoms over a patch, one for each of `keys`. */
export function drawFlowers(
  target: Bitmap,
  [left, top]: Point,
  [width, height]: Point,
  keys: string,
): void {
  [...keys].forEach((key, index) => {
    const x = left + ((index + random(index, left)) / keys.length) * width;
    const y = top + random(index, top) * height;
    for (const [across, down] of readPoints("-1,0 1,0 0,-1 0,1"))
      dot(target, [x + across, y + down], key);
    dot(target, [x, y], "gold");
  });
}
