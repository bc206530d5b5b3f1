/** The little castle that the towers defend. */

import { type Bitmap, stamp } from "../../../../../../tools/art/bitmap.ts";
import type { Point } from "../../../../../../tools/art/shapes/figures.ts";
import { drawOutlined } from "../../../../../../tools/art/shapes/shading.ts";
import { openSheet } from "../../../../../art/atlases/sheet.ts";
import { draw, FROM_LEFT, model } from "../../../../../art/pictures/drawing/paint.ts";
import {
  createPen,
  join,
  type Pen,
  type Placing,
  readPoints,
} from "../../../../../art/pictures/drawing/pen.ts";
import { drawPennant } from "./pennant.ts";

/** Each turret's middle, half width and height, from back to front. */
const TURRETS = [
  [0, 5, 25],
  [-14, 4, 17],
  [14, 4, 17],
] as const;

function drawTurret(layer: Bitmap, pen: Pen, [x, half, height]: (typeof TURRETS)[number]): void {
  const [left, right] = [x - half, x + half];
  const wall = pen.corners(`${left},0 ${left},${-height} ${right},${-height} ${right},0`);
  model(layer, wall, "slww", [-1, 0], 2.5 * pen.scale);
  const roof = `${left - 2},${-height} ${x},${-height - half * 2.4} ${right + 2},${-height}`;
  model(layer, pen.corners(roof), "vvcC", [-1, 0], 2 * pen.scale);
  for (const [across, up] of readPoints("-2,4 0,8 -3,11")) {
    draw(layer, pen.line(`${x + across},${0.5 - up} ${x + across + 2},${0.5 - up}`), "silver");
  }
  draw(layer, pen.oval(x, 5 - height, 1.1, 2), "navy");
}

export function drawDistantCastle(target: Bitmap, [x, y]: Point): void {
  const castle = openSheet(new URL("castle.txt", import.meta.url)).frame("castle");
  stamp(target, castle, x - 15, y - castle.height);
}

/** It is placed by its doorstep. `pennants` names the colours that it flies. */
export function drawCastle(target: Bitmap, placing: Placing, pennants = ".ccc"): void {
  const pen = createPen(placing);
  drawOutlined(target, "navy", (layer) => {
    drawTurret(layer, pen, TURRETS[0]);
    const merlons = [-8, -2, 4].map((x) => pen.corners(`${x},-14 ${x + 4},-14 ${x + 4},0 ${x},0`));
    model(layer, join(pen.corners("-12,0 -12,-12 12,-12 12,0"), ...merlons), "slww", FROM_LEFT, 1);
    for (const turret of TURRETS.slice(1)) drawTurret(layer, pen, turret);
    const gate = join(pen.oval(0, -5, 3), pen.corners("-3,-5 3,-5 3,0 -3,0"));
    model(layer, gate, "tbBa", FROM_LEFT, 2);
  });
  for (const [x, half, height] of TURRETS) {
    const at = pen.point([x, 1 - height - half * 2.4]);
    drawPennant(target, { at, scale: pen.scale * 0.5 }, 11, pennants);
  }
}
