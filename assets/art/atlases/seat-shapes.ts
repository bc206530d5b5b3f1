import type { Sprites } from "../../../tools/art/grids.ts";
import { colour } from "../../../tools/art/palette.ts";
import { outline } from "../../../tools/art/transforms.ts";
import { openSheet } from "./sheet.ts";

/**
 * The shapes that tell players apart on the field. The frame's index is the seat. Each has a dark
 * line and a white one, so that it shows on any ground, even one of its own colour.
 */
export function seatShapeSprites(): Sprites {
  const frames = openSheet(new URL("seat-shapes.txt", import.meta.url)).frames("seat-shape");
  return { "seat-shape": frames.map((frame) => outline(outline(frame), colour("white"))) };
}
