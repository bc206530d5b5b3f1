/** The grids from which the lands are made. */

import type { Bitmap } from "../../../../../tools/art/bitmap.ts";
import { recolour } from "../../../../../tools/art/transforms.ts";
import { openSheet } from "../../../../art/atlases/sheet.ts";

const open = (name: string) => openSheet(new URL(`${name}.txt`, import.meta.url));

export const fields = open("scenery");
export const coast = open("coast");
export const snow = open("snow");
export const marsh = open("marsh");
export const foundry = open("foundry");

export function painted(frames: Bitmap[], from: string, to: string): Bitmap[] {
  return frames.map((frame) => recolour(frame, from, to));
}
