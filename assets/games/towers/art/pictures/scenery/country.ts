/** Sky, hills and what grows on them. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import { everywhere, fill, type Point } from "../../../../../../tools/art/shapes/figures.ts";
import { noise, random } from "../../../../../../tools/art/shapes/noise.ts";
import { gradient, ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { lit, SHADE } from "../../../../../art/pictures/drawing/light.ts";
import { dot, draw, FROM_LEFT, model } from "../../../../../art/pictures/drawing/paint.ts";
import {
  createPen,
  join,
  PAGE,
  type Placing,
  readPoints,
  smooth,
  within,
} from "../../../../../art/pictures/drawing/pen.ts";

/** Runs through `keys` outwards from `sun`, over `reach` rows. */
export function drawSky(target: Bitmap, keys: string, [sunX, sunY]: Point, reach: number): void {
  const levelAt = (x: number, y: number) => Math.hypot((x - sunX) / 1.7, y - sunY) / reach;
  fill(target, everywhere, gradient(ramp(keys), levelAt, 0.45));
}

/** It is placed by the middle of its flat base. */
export function drawCloud(target: Bitmap, placing: Placing, keys = ".iww"): void {
  const pen = createPen(placing);
  const puffs = join(
    pen.oval(-17, 0, 8, 4),
    pen.oval(-8, -4, 7),
    pen.oval(2, -8, 8),
    pen.oval(11, -3, 6),
    pen.oval(19, 0, 8, 3),
    pen.oval(0, 0, 14, 5),
  );
  model(target, within(puffs, pen.corners("-30,-20 30,-20 30,1 -30,1")), keys, FROM_LEFT, 2);
}

/** Fills everything below a curve. `keys` runs from the crest to `depth` rows under it. */
export function drawHill(target: Bitmap, crest: string, keys: string, depth: number): void {
  const curve = smooth(readPoints(crest));
  const [left = 0, right = 0] = [curve[0]?.[0], curve.at(-1)?.[0]];
  const hill = PAGE.corners([...curve, [right, target.height], [left, target.height]]);
  const crests = Array.from({ length: target.width }, (_, x) => {
    let y = 0;
    while (y < target.height && !hill.covers(x + 0.5, y + 0.5)) y++;
    return y;
  });
  const levelAt = (x: number, y: number) =>
    ((y - (crests[x] ?? 0)) / depth) * (0.7 + 0.6 * noise(x / 9, y / 2));
  draw(target, hill, gradient(ramp(keys), levelAt, 0));
}

/** A snowy mountain, placed by its summit. */
export function drawPeak(target: Bitmap, placing: Placing): void {
  const pen = createPen(placing);
  draw(target, pen.corners("0,0 7,6 11,12 16,14 36,36 -36,36 -14,12 -9,10"), "silver");
  draw(target, pen.corners("0,0 7,6 11,12 16,14 36,36 6,36 1,22 4,14 -1,8"), "steel");
  draw(target, pen.corners("0,0 -1,8 3,14 -2,12 -5,17 -8,13 -15,14 -9,10"), "white");
  draw(target, pen.corners("0,0 7,6 11,12 7,11 4,15 -1,8"), "silver");
}

/** The far end of the army's road, placed by its crater. */
export function drawVolcano(target: Bitmap, placing: Placing): void {
  const pen = createPen(placing);
  draw(target, pen.corners("-4,0 4,0 10,11 24,24 -24,24 -10,11"), "wine");
  for (const flow of ["-3,0.5 3,0.5", "-1,1 -3,6 -2,10 -6,15", "2,1 4,7"]) {
    draw(target, pen.line(flow, 0.9, 0.5), "orange");
  }
}

/** It is placed by its foot. `keys` names the outline and three tones of its leaves. */
export function drawTree(target: Bitmap, placing: Placing, keys = "gGeE"): void {
  const pen = createPen(placing);
  drawShadow(target, pen.point([2, 0]), 6 * pen.scale);
  model(target, pen.line("0,-1 0,-7", 1.2), ".bBB", FROM_LEFT, 1);
  const crown = join(pen.oval(-3.5, -8, 4), pen.oval(3.5, -8, 4), pen.oval(0, -12, 4.6));
  model(target, crown, keys, FROM_LEFT, 2.6 * pen.scale);
}

export function drawShadow(target: Bitmap, [x, y]: Point, across: number): void {
  draw(target, PAGE.oval(x, y, across, Math.max(1.2, across / 6)), lit(target, SHADE));
}

/** Plants a tuft of grass and a few daisies at each point. */
export function drawFlowers(target: Bitmap, points: string): void {
  for (const [x, y] of readPoints(points)) {
    const pen = createPen({ at: [x + 0.5, y + 0.5] });
    draw(target, join(pen.line("0,0 0,4"), pen.line("3,2 2,4"), pen.line("-3,2 -2,4")), "fern");
    draw(target, pen.oval(0, 0, 1.2), random(x, y) < 0.6 ? "white" : "blush");
    dot(target, [x, y], "gold");
  }
}
