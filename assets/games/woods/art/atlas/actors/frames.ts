/** Puts drawings into frames of a fixed size, with the ink line that every actor wears. */

import { type Bitmap, createBitmap } from "../../../../../../tools/art/bitmap.ts";
import { drawOutlined } from "../../../../../../tools/art/shapes/shading.ts";
import { compose, outline } from "../../../../../../tools/art/transforms.ts";

export function drawn(width: number, height: number, draw: (frame: Bitmap) => void): Bitmap {
  const frame = createBitmap(width, height);
  draw(frame);
  return frame;
}

/** The drawing must keep one pixel clear of the frame's edge, to leave room for the line. */
export function inked(width: number, height: number, draw: (layer: Bitmap) => void): Bitmap {
  return drawn(width, height, (frame) => drawOutlined(frame, "ink", draw));
}

export function centred(width: number, height: number, part: Bitmap): Bitmap {
  const [left, top] = [(width - part.width) >> 1, (height - part.height) >> 1];
  return compose(createBitmap(width, height), [[part, left, top]]);
}

/** Outlines a part and stands it in the middle of the frame's bottom edge. */
export function standing(width: number, height: number, part: Bitmap): Bitmap {
  const lined = outline(part);
  const [left, top] = [(width - lined.width) >> 1, height - lined.height];
  return compose(createBitmap(width, height), [[lined, left, top]]);
}
