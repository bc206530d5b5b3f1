/** The army's hand-drawn parts, and the ways to put them together. */

import { type Bitmap, createBitmap } from "../../../../../../tools/art/bitmap.ts";
import { compose, outline, type Placement } from "../../../../../../tools/art/transforms.ts";
import { openSheet } from "../../../../../art/atlases/sheet.ts";
import { FACINGS, type Facing } from "./gait.ts";

const troops = openSheet(new URL("troops.txt", import.meta.url));
const bosses = openSheet(new URL("bosses.txt", import.meta.url));

export function part(name: string, frame = 0): Bitmap {
  return (name in bosses.all ? bosses : troops).frame(name, frame);
}

export function facingPart(name: string, facing: Facing): Bitmap {
  return part(name, FACINGS.indexOf(facing));
}

/** With its own line round it, which sets it off from the parts behind. */
export function inked(name: string, frame = 0): Bitmap {
  return outline(part(name, frame));
}

/** From back to front. */
export function assemble(width: number, height: number, layers: readonly Placement[]): Bitmap {
  return compose(createBitmap(width, height), layers);
}

/** A part drawn from shapes, with a line round it. */
export function shaped(width: number, height: number, draw: (bitmap: Bitmap) => void): Bitmap {
  const bitmap = createBitmap(width, height);
  draw(bitmap);
  return outline(bitmap);
}
