/** The garden at night: stars, the moon, clipped hedges and the potting shed. */

import { type Bitmap, stamp } from "../../../../../tools/art/bitmap.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { random } from "../../../../../tools/art/shapes/noise.ts";
import { ramp, tone } from "../../../../../tools/art/shapes/ramps.ts";
import { drawOutlined } from "../../../../../tools/art/shapes/shading.ts";
import { outline } from "../../../../../tools/art/transforms.ts";
import { openSheet } from "../../../../art/atlases/sheet.ts";
import { dot, draw, FROM_LEFT, model } from "../../../../art/pictures/drawing/paint.ts";
import {
  createPen,
  PAGE,
  type Placing,
  readPoints,
  type Shape,
} from "../../../../art/pictures/drawing/pen.ts";

const scenery = openSheet(new URL("../atlas/scenery.txt", import.meta.url));

export function drawStars(target: Bitmap, count: number, depth: number): void {
  for (let star = 0; star < count; star++) {
    dot(
      target,
      [random(star, 5) * target.width, random(star, 6) * depth],
      star % 3 ? "blush" : "white",
    );
  }
}

export function drawMoon(target: Bitmap, placing: Placing): void {
  const pen = createPen(placing);
  model(target, pen.oval(0, 0, 20), ".AYw", FROM_LEFT, 2);
  for (const [x, y] of readPoints("-9,-6 6,-11 9,5 -4,10"))
    draw(target, pen.oval(x, y, 2 + Math.abs(y) / 8), "sand");
}

/** Fills a shape with overlapping clumps. `keys` is the outline, and then runs from dark to light. */
export function drawLeaves(target: Bitmap, shape: Shape, keys: string, size: number): void {
  const tones = ramp(keys.slice(1));
  drawOutlined(target, keys.charAt(0), (layer) => {
    draw(layer, shape, keys.charAt(1));
    for (let row = Math.ceil(shape.bottom / size); row * size > shape.top - size; row--) {
      for (let column = -1; column * size * 1.4 < shape.right; column++) {
        const x = (column + (row & 1) / 2 + random(column, row) * 0.4) * size * 1.4;
        const y = (row + random(row, column) * 0.5) * size;
        if (!shape.covers(x, y)) continue;
        const sunk = [1, 2, 3.5, 5, 7].filter((up) => shape.covers(x, y - up * size)).length;
        draw(layer, PAGE.oval(x, y, size * 0.95, size * 0.85), (across, down) => {
          const turned = (across - x + (down - y) * 1.6) / size;
          return tone(tones, 0.85 - sunk * 0.12 - (turned > 0.5 ? 0.3 : 0));
        });
      }
    }
  });
}

export function drawRoses(target: Bitmap, places: string): void {
  const rose = outline(scenery.frame("hedge"), colour("pine"));
  for (const [x, y] of readPoints(places)) stamp(target, rose, x - 4, y - 4);
}

/** The origin is at its doorstep. */
export function drawShed(target: Bitmap, placing: Placing): void {
  const pen = createPen(placing);
  model(target, pen.corners("-13,0 -13,-17 0,-27 13,-17 13,0"), "kubB");
  for (const x of [-9, 9]) draw(target, pen.line(`${x},-1 ${x},-19`), "peat");
  model(target, pen.corners("-18,-14 0,-31 18,-14 14,-13 0,-25 -14,-13"), "kvcC", FROM_LEFT, 1);
  model(target, pen.corners("-4,0 -4,-13 4,-13 4,0"), "uoyY");
  model(target, pen.oval(0, -19, 2), "uyYY", FROM_LEFT, 1);
}
