/** What Fear really is. The origin is the middle of its face, which is about 12 across. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import { drawOutlined } from "../../../../../../tools/art/shapes/shading.ts";
import { draw, FROM_LEFT, model } from "../../../../../art/pictures/drawing/paint.ts";
import {
  createPen,
  join,
  type Pen,
  type Placing,
  readPoints,
} from "../../../../../art/pictures/drawing/pen.ts";

const FEATHERS = "ubBa";

function drawHead(target: Bitmap, pen: Pen): void {
  for (const side of [-1, 1]) {
    draw(
      target,
      pen.line(
        [
          [side * 3.5, -4],
          [side * 5.5, -7],
          [side * 5.5, -9],
        ],
        0.8,
        0.4,
      ),
      "clay",
    );
    draw(
      target,
      pen.line(
        [
          [side * 5.3, -6.6],
          [side * 7.6, -7.6],
        ],
        0.4,
      ),
      "clay",
    );
  }
  model(target, pen.oval(0, -0.3, 7, 5.8), FEATHERS, FROM_LEFT, pen.scale);
  model(
    target,
    join(
      pen.oval(-2.6, -0.2, 3.4, 3.7),
      pen.oval(2.6, -0.2, 3.4, 3.7),
      pen.corners("-4.6,2 4.6,2 0,5.2"),
    ),
    ".lww",
    [0, -1],
    1,
  );
  for (const x of [-2.7, 2.7]) {
    draw(target, pen.oval(x, 0, 1.8, 2), "ink");
    draw(target, pen.oval(x - 0.5, -0.6, 0.68), "white");
  }
  draw(target, pen.corners("-1,1.4 1,1.4 0,4"), "orange");
}

export function drawPerchedOwl(target: Bitmap, placing: Placing): void {
  const pen = createPen(placing);
  drawOutlined(target, "ink", (layer) => {
    model(layer, pen.oval(0, 6, 7.8, 7), FEATHERS, FROM_LEFT, pen.scale);
    model(layer, pen.oval(0, 7.6, 4.8, 5), ".aAA", FROM_LEFT, pen.scale);
    for (const speck of readPoints("-2,7.5 0,8.5 2,7.5 -1,10.4 1.4,10.2"))
      draw(layer, pen.line([speck, [speck[0], speck[1] + 0.6]]), "clay");
    for (const side of [-1, 1])
      model(
        layer,
        pen.line(
          [
            [side * 6.2, 4.5],
            [side * 6.8, 7.5],
            [side * 5.6, 10.5],
          ],
          1.7,
          0.8,
        ),
        FEATHERS,
      );
    drawHead(layer, pen);
    for (const x of [-2.2, 2.2]) draw(layer, pen.oval(x, 12.8, 1.4, 0.8), "gold");
  });
}

/** It flies to the right and looks back. */
export function drawFlyingOwl(target: Bitmap, placing: Placing): void {
  const pen = createPen(placing);
  drawOutlined(target, "peat", (layer) => {
    model(layer, pen.corners("3,5 8,-2 14,-7 19,-8 17,-4 18,-3 15,0 15,2 11,4 10,6 5,8"), FEATHERS);
    model(layer, pen.corners("-4,8 -12,11 -10,13 -8,14 -2,11"), FEATHERS);
    model(layer, pen.oval(-1.5, 6.5, 5.5, 4.6), "uaAA");
    model(
      layer,
      pen.corners("-3,4 -9,-3 -16,-8 -22,-8 -19,-4 -21,-3 -17,0 -18,2 -13,4 -13,6 -6,8"),
      FEATHERS,
    );
    for (const quill of ["-18,-4 -12,-1", "-16,1 -10,3", "16,-3 11,0"])
      draw(layer, pen.line(quill), "sand");
    drawHead(layer, pen);
  });
}
