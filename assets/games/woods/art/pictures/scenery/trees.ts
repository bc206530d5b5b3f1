/** Trunks, boughs and leaves. `keys` run from dark to light; one key gives a silhouette. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import type { Point } from "../../../../../../tools/art/shapes/figures.ts";
import { mix, noise, random } from "../../../../../../tools/art/shapes/noise.ts";
import { ramp, tone } from "../../../../../../tools/art/shapes/ramps.ts";
import { swing } from "../../../../../../tools/art/shapes/solids.ts";
import { draw } from "../../../../../art/pictures/drawing/paint.ts";
import {
  createPen,
  PAGE,
  type Points,
  readPoints,
  smooth,
} from "../../../../../art/pictures/drawing/pen.ts";

export interface Tree {
  foot: Point;
  radius: number;
  keys: string;
  /** Pixels to the right for each pixel of height. */
  lean?: number;
  /** The side that is lit: -1 for the left. */
  side?: number;
  /** How many boughs it has: up to two. */
  boughs?: number;
}

/** A forking bough. `heading` is in degrees clockwise from straight up. */
function drawBough(
  target: Bitmap,
  from: Point,
  heading: number,
  length: number,
  radius: number,
  key: string,
): void {
  const seed = Math.round(from[0] * 7 + from[1] * 3 + heading);
  const reach = (share: number, turn: number): Point => {
    const [across, down] = swing(0, -length * share, heading + turn);
    return [from[0] + across, from[1] + down];
  };
  const kink = (random(seed) - 0.5) * 50;
  const [middle, end] = [reach(0.5, kink), reach(1, 0)];
  draw(target, PAGE.line([from, middle, end], radius, radius * 0.6), key);
  if (radius < 0.6) return;
  const fork = kink > 0 ? 1 : -1;
  drawBough(target, end, heading - fork * 18, length * 0.7, radius * 0.6, key);
  drawBough(target, middle, heading + fork * 42, length * 0.6, radius * 0.45, key);
}

/** A tree that rises out of the top of the picture. */
export function drawTree(
  target: Bitmap,
  { foot, radius, keys, lean = 0, side = -1, boughs = 2 }: Tree,
): void {
  const [footX, footY] = foot;
  const seed = Math.round(footX * 3 + footY);
  const centreAt = (y: number) =>
    footX + (footY - y) * lean + Math.sin(y / 21 + seed) * (1 + radius * 0.22);
  const radiusAt = (y: number) =>
    radius * (0.8 + (0.2 * y) / footY + 1.1 * Math.exp((y - footY) / (radius * 0.8 + 1)));
  const acrossAt = (x: number, y: number) => (x - centreAt(y)) / radiusAt(y);
  for (let index = 0; index < boughs; index++) {
    const y = footY * (0.22 + index * 0.22 + random(seed, index) * 0.14);
    const heading = ((seed + index) % 2 ? 1 : -1) * (38 + random(seed, index + 2) * 22);
    drawBough(
      target,
      [centreAt(y), y],
      heading,
      12 + radius * 2,
      radius * 0.4,
      keys.charAt(keys.length > 3 ? 1 : 0),
    );
  }
  const colours = ramp(keys);
  const covers = (x: number, y: number) =>
    Math.abs(acrossAt(x, y)) < 1 && y < footY + Math.cos(acrossAt(x, y) * 8) * radius * 0.2;
  const spread = radius * 4 + Math.abs(lean) * footY + 2;
  const bounds = { left: footX - spread, right: footX + spread, top: 0, bottom: footY + radius };
  draw(target, { ...bounds, covers }, (x, y) => {
    const across = acrossAt(x + 0.5, y + 0.5);
    const grain = noise(across * radius * 0.62 + seed, y / 13) - 0.5;
    return tone(colours, 0.42 + across * side * 0.5 + grain * Math.min(0.7, radius / 10));
  });
}

/** A row of trees across the whole picture, standing on their own bank of undergrowth. */
export function drawGrove(
  target: Bitmap,
  ground: number,
  gap: number,
  radius: number,
  keys: string,
  lean = 0,
): void {
  for (let index = -1; index * gap < target.width + gap; index++) {
    const x = (index + random(index, ground) * 0.7) * gap;
    const girth = radius * (0.65 + random(index, gap) * 0.7);
    drawTree(target, {
      foot: [x, ground],
      radius: girth,
      keys,
      lean: lean + (random(index, 5) - 0.5) * 0.14,
    });
  }
  drawFoliage(
    target,
    [
      [-4, ground],
      [64, ground + 2],
      [128, ground],
      [196, ground + 1],
    ],
    7,
    keys.charAt(0),
  );
  draw(target, PAGE.corners(`0,${ground} 192,${ground} 192,128 0,128`), keys.charAt(0));
}

/** A mass of leaves along a curve. Each key after the first lights a smaller part of each clump. */
export function drawFoliage(
  target: Bitmap,
  along: Points,
  radius: number,
  keys: string,
  side = -1,
): void {
  const curve = smooth(smooth(smooth(readPoints(along))));
  const centres: Point[] = [];
  for (const [x, y] of curve) {
    const [lastX, lastY] = centres.at(-1) ?? [-99, -99];
    if (Math.hypot(x - lastX, y - lastY) >= radius * 0.95) centres.push([x, y]);
  }
  [...keys].forEach((key, layer) => {
    for (const [x, y] of centres) {
      const seed = Math.round(x * 5 + y * 11);
      const size = radius * (0.7 + random(seed) * 0.5);
      const shift = layer * size * 0.19;
      const drop = (random(seed, 1) - 0.5) * radius * 0.9;
      drawClump(target, [x + side * shift * 0.7, y + drop - shift], size * (1 - layer * 0.27), key);
    }
  });
}

function drawClump(target: Bitmap, [x, y]: Point, radius: number, key: string): void {
  draw(target, PAGE.oval(x, y, radius * 0.86, radius * 0.66), key);
  const count = Math.ceil(radius * 1.1) + 2;
  const seed = Math.round(x * 3 + y * 17);
  for (let index = 0; index < count; index++) {
    const [across, down] = swing(
      radius * mix(0.8, 1.22, random(seed, index)),
      0,
      (index * 360) / count + seed,
    );
    const leaf = createPen({
      at: [x + across, y + down * 0.72],
      tilt: across > 0 ? 42 : -42,
      scale: Math.min(1.25, 0.6 + radius / 13),
    });
    draw(target, leaf.corners("-3.4,0 -1,-1.7 1,-1.7 3.4,0 1,1.7 -1,1.7"), key);
  }
}

/** A skyline of firs whose feet lie along a curve. */
export function drawFirs(target: Bitmap, along: Points, height: number, key: string): void {
  const curve = smooth(readPoints(along));
  curve.forEach((at, index) => {
    const pen = createPen({ at, scale: (height / 20) * (0.65 + random(index, height) * 0.6) });
    draw(
      target,
      pen.corners(
        "0,-20 2.5,-14 1.3,-14 4.4,-8 2.6,-8 6.4,-2 4,-2 9,6 -9,6 -4,-2 -6.4,-2 -2.6,-8 -4.4,-8 -1.3,-14 -2.5,-14",
      ),
      key,
    );
  });
}
