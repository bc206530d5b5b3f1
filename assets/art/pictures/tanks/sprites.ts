import type { Bitmap } from "../../../../tools/art/bitmap.ts";
import { readGrids } from "../../../../tools/art/grids.ts";

const SPRITES = readGrids(new URL("sprites.txt", import.meta.url));

export function sprite(name: string): Bitmap {
  const frame = SPRITES[name]?.[0];
  if (!frame) throw new Error(`sprites.txt has no "${name}"`);
  return frame;
}
