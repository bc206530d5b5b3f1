import type { Sprites } from "../../../tools/art/grids.ts";
import { outline } from "../../../tools/art/transforms.ts";
import { openSheet } from "./sheet.ts";

/** The shapes that tell players apart on the field. The frame's index is the seat. */
export function seatShapeSprites(): Sprites {
  const frames = openSheet(new URL("seat-shapes.txt", import.meta.url)).frames("seat-shape");
  return { "seat-shape": frames.map((frame) => outline(frame)) };
}
