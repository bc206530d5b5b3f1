/** The arcade's emblem: a joystick leaning out of a stitched pocket. */

import { type Bitmap, createBitmap } from "../../../../tools/art/bitmap.ts";
import {
  ellipse,
  type Figure,
  fill,
  place,
  polygon,
  rectangle,
  stroke,
  union,
} from "../../../../tools/art/shapes/figures.ts";
import { ramp } from "../../../../tools/art/shapes/ramps.ts";
import { billow, drawOutlined, emboss } from "../../../../tools/art/shapes/shading.ts";

const POCKET = polygon("2,22 34,22 34,37 32,39 20,45 16,45 4,39 2,37");
const SEAM = polygon("4,22 32,22 32,36 30,38 20,43 16,43 6,38 4,36");

type Resize = (figure: Figure) => Figure;

/** 36 by 46 pixels. */
export function drawEmblem(): Bitmap {
  const emblem = drawPlainEmblem(1);
  drawStitches(emblem);
  drawControls(emblem);
  return emblem;
}

/** 24 by 31 pixels. */
export function drawSmallEmblem(): Bitmap {
  const emblem = drawPlainEmblem(2 / 3);
  fill(emblem, union(rectangle(4, 22, 6, 2), rectangle(6, 20, 2, 6)), "white");
  fill(emblem, union(rectangle(13, 23, 3, 3), rectangle(17, 20, 3, 3)), "gold");
  return emblem;
}

function drawPlainEmblem(scale: number): Bitmap {
  const resize: Resize = (figure) => place(figure, 0, 0, scale);
  const emblem = createBitmap(Math.round(36 * scale), Math.ceil(46 * scale));
  for (const draw of [drawLining, drawStick, drawPocket]) {
    drawOutlined(emblem, "ink", (layer) => draw(layer, resize, scale));
  }
  return emblem;
}

function drawLining(layer: Bitmap, resize: Resize): void {
  emboss(layer, resize(polygon("5,19 31,19 34,23 2,23")), "vvc");
}

function drawStick(layer: Bitmap, resize: Resize, scale: number): void {
  fill(layer, resize(stroke([17.5, 24], [20, 12], 2.1)), "steel");
  fill(layer, resize(stroke([16.9, 24], [19.4, 12], 1.2)), "white");
  billow(layer, [[Math.round(20 * scale), Math.round(9 * scale), 8 * scale]], ramp("rrRRRRo"));
  fill(layer, resize(ellipse(17, 5.5, 2, 1.5)), "white");
}

function drawPocket(layer: Bitmap, resize: Resize): void {
  emboss(layer, resize(POCKET), "vcC");
  fill(layer, resize(rectangle(2, 27, 32, 1)), "navy");
  emboss(layer, resize(rectangle(1, 22, 34, 5)), "cCi");
}

function drawStitches(emblem: Bitmap): void {
  const inner: Figure = (x, y) => SEAM(x - 1, y) && SEAM(x + 1, y) && SEAM(x, y + 1);
  const dashed: Figure = (x, y) =>
    y < 37 ? Math.floor(y) % 3 > 0 : Math.floor(Math.abs(x - 18)) % 4 < 2;
  fill(emblem, (x, y) => y > 28 && SEAM(x, y) && !inner(x, y) && dashed(x, y), "sky");
  for (let left = 7; left < 30; left += 4) fill(emblem, rectangle(left, 24, 2, 1), "white");
  for (const left of [3, 31]) emboss(emblem, rectangle(left, 23, 2, 2), "oyY");
}

function drawControls(emblem: Bitmap): void {
  const cross = union(rectangle(8, 32, 9, 3), rectangle(11, 29, 3, 9));
  const buttons = [ellipse(21.5, 36.5, 2.6), ellipse(26.5, 31.5, 2.6)];
  fill(emblem, place(union(cross, ...buttons), 0, 1), "navy");
  emboss(emblem, cross, "lww");
  for (const button of buttons) emboss(emblem, button, "oyY");
}
