/** The arcade's emblem: a joystick leaning out of a stitched pocket. */

import { type Bitmap, createBitmap, stamp } from "../../../../tools/art/bitmap.ts";
import {
  ellipse,
  type Figure,
  fill,
  layerFor,
  place,
  polygon,
  rectangle,
  stroke,
  union,
} from "../../../../tools/art/shapes/figures.ts";
import { gradient, ramp } from "../../../../tools/art/shapes/ramps.ts";
import { billow, emboss, outline } from "../../../../tools/art/shapes/shading.ts";

const POCKET = polygon("2,22 34,22 34,37 32,39 20,45 16,45 4,39 2,37");
const SEAM = polygon("4,22 32,22 32,36 30,38 20,43 16,43 6,38 4,36");

type Fit = (figure: Figure) => Figure;

/** 36 by 46 pixels at scale 1. Smaller ones go without stitches. */
export function drawEmblem(scale = 1): Bitmap {
  const fit: Fit = (figure) => place(figure, 0, 0, scale);
  const emblem = createBitmap(Math.round(36 * scale), Math.ceil(46 * scale));
  for (const draw of [drawLining, drawStick, drawPocket]) {
    const layer = layerFor(emblem);
    draw(layer, fit, scale);
    stamp(emblem, outline(layer), 0, 0);
  }
  return emblem;
}

function drawLining(layer: Bitmap, _fit: Fit): void {
  emboss(layer, it(polygon("5,19 31,19 34,23 2,23")), "vvc");
}

function drawStick(layer: Bitmap, _fit: Fit, scale: number): void {
  fill(layer, it(stroke([17, 24], [20, 12], 2.1)), "steel");
  fill(layer, it(stroke([16.4, 24], [19.4, 12], 1.2)), "white");
  fill(layer, it(ellipse(20.5, 10.5, 7.5)), "stone");
  billow(layer, [[21 * scale, 9 * scale, 7.9 * scale]], ramp("rrRRRo"));
  fill(layer, it(ellipse(18, 5.5, 2.2, 1.7)), "white");
}

function drawPocket(layer: Bitmap, _fit: Fit, scale: number): void {
  const denim = gradient(ramp("cC"), (x, y) => 1.25 - (x * 0.5 + y) / scale / 44, 0.15);
  emboss(layer, it(POCKET), "vcC", denim);
  fill(layer, it(rectangle(2, 27, 32, 1)), "navy");
  emboss(layer, it(rectangle(1, 22, 34, 5)), "cCi");
  if (scale >= 1) {
    const onSeam: Figure = (x, y) =>
      y > 28 && SEAM(x, y) && !(SEAM(x - 1, y) && SEAM(x + 1, y) && SEAM(x, y + 1));
    const dashed: Figure = (x, y) =>
      y < 37 ? Math.floor(y) % 3 > 0 : Math.floor(Math.abs(x - 18)) % 4 < 2;
    fill(layer, (x, y) => onSeam(x, y) && dashed(x, y), "frost");
    fill(layer, (x, y) => rectangle(6, 24, 24, 1)(x, y) && Math.floor(x - 5) % 4 < 2, "white");
    for (const left of [3, 31]) emboss(layer, rectangle(left, 23, 2, 2), "oyY");
  }
  const cross = union(rectangle(8, 32, 9, 3), rectangle(11, 29, 3, 9));
  const buttons = [ellipse(21.5, 35.5, 2.6), ellipse(26.5, 31.5, 2.6)] as const;
  fill(layer, it(place(union(cross, ...buttons), 0, 1)), "navy");
  emboss(layer, it(cross), "lww");
  for (const button of buttons) emboss(layer, it(button), "oyY");
}
