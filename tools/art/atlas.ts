/**
 * Packs a game's sprites into one image, in rows from the tallest frames to the shortest. Frames
 * that are alike share one place.
 */

import { createHash } from "node:crypto";
import { type Bitmap, createBitmap } from "./bitmap.ts";
import type { Sprites } from "./grids.ts";
import { compose, type Placement } from "./transforms.ts";

export const MAXIMUM_WIDTH = 1024;

/** Many phones allow no taller texture. */
const MAXIMUM_HEIGHT = 4096;

/** Keeps a frame's neighbours from bleeding in when it is drawn between whole pixels. */
const GUTTER = 1;

export type Rectangle = [x: number, y: number, width: number, height: number];

export interface Atlas {
  image: Bitmap;
  /** Where each frame of each sprite lies in the image. */
  frames: Record<string, Rectangle[]>;
}

export function packAtlas(sprites: Sprites): Atlas {
  const frames: Atlas["frames"] = {};
  const distinct = new Map<string, { bitmap: Bitmap; rectangle: Rectangle }>();
  for (const [name, bitmaps] of Object.entries(sprites)) {
    checkSprite(name, bitmaps);
    frames[name] = bitmaps.map((bitmap) => {
      const key = `${bitmap.width}:${createHash("sha1").update(bitmap.pixels).digest("hex")}`;
      const piece = distinct.get(key) ?? {
        bitmap,
        rectangle: [0, 0, bitmap.width, bitmap.height],
      };
      distinct.set(key, piece);
      return piece.rectangle;
    });
  }
  const pieces = [...distinct.values()];
  pieces.sort((first, second) => second.bitmap.height - first.bitmap.height);

  const placements: Placement[] = [];
  let [left, top, width, height] = [GUTTER, GUTTER, GUTTER, GUTTER];
  for (const { bitmap, rectangle } of pieces) {
    if (left + bitmap.width + GUTTER > MAXIMUM_WIDTH) [left, top] = [GUTTER, height];
    rectangle[0] = left;
    rectangle[1] = top;
    placements.push([bitmap, left, top]);
    left += bitmap.width + GUTTER;
    width = Math.max(width, left);
    height = Math.max(height, top + bitmap.height + GUTTER);
  }
  if (height > MAXIMUM_HEIGHT) {
    throw new Error(`the atlas is ${height} tall; the most is ${MAXIMUM_HEIGHT}`);
  }
  return { image: compose(createBitmap(width, height), placements), frames };
}

function checkSprite(name: string, bitmaps: Bitmap[]): void {
  const room = MAXIMUM_WIDTH - 2 * GUTTER;
  const tooWide = bitmaps.find(({ width }) => width > room);
  if (tooWide) throw new Error(`sprite ${name} is ${tooWide.width} wide; the most is ${room}`);
  if (bitmaps.length === 0) throw new Error(`sprite ${name} has no frames`);
}
