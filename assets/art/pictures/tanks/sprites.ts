import { type Bitmap, stamp } from "../../../../tools/art/bitmap.ts";
import { readGrids } from "../../../../tools/art/grids.ts";
import type { Point } from "../../../../tools/art/shapes/figures.ts";

const SPRITES = readGrids(new URL("sprites.txt", import.meta.url));

export function sprite(name: string): Bitmap {
  const frame = SPRITES[name]?.[0];
  if (!frame) throw new Error(`sprites.txt has no "${name}"`);
  return frame;
}

export function stampCentred(target: Bitmap, name: string, [x, y]: Point): void {
  const frame = sprite(name);
  stamp(target, frame, Math.round(x - frame.width / 2), Math.round(y - frame.height / 2));
}
