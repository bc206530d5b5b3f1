import { type Bitmap, stamp } from "../../../../../tools/art/bitmap.ts";
import type { Point } from "../../../../../tools/art/shapes/figures.ts";
import { openSheet } from "../../../../art/atlases/sheet.ts";

export const { frame: sprite } = openSheet(new URL("sprites.txt", import.meta.url));

export function stampCentred(target: Bitmap, name: string, [x, y]: Point): void {
  const frame = sprite(name);
  stamp(target, frame, Math.round(x - frame.width / 2), Math.round(y - frame.height / 2));
}
