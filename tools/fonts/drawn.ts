/** Fonts from the sprites in assets/art/font. */

import opentype from "opentype.js";
import { type Bitmap, getPixel } from "../art/bitmap.ts";
import { readGrids } from "../art/grids.ts";
import { type Outline, writeFont } from "./write-font.ts";

/** Handjet's own measures, so that the sprites share its baseline and its height. */
const METRICS = { unitsPerEm: 8160, ascender: 7200, descender: -1920 };
const TOP = 5472;
const PIXEL = 566;

function outlineOf(bitmap: Bitmap, character: string): Outline {
  const path = new opentype.Path();
  for (let row = 0; row < bitmap.height; row++) {
    for (let column = 0; column < bitmap.width; column++) {
      if (getPixel(bitmap, column, row) === 0) continue;
      const [left, top] = [(column + 0.5) * PIXEL, TOP - row * PIXEL];
      path.moveTo(left, top);
      path.lineTo(left, top - PIXEL);
      path.lineTo(left + PIXEL, top - PIXEL);
      path.lineTo(left + PIXEL, top);
      path.close();
    }
  }
  return { character, advanceWidth: (bitmap.width + 1) * PIXEL, path };
}

/** The file has one sprite for each of the characters, in their order. */
export function drawnFont(file: string, familyName: string, characters: string): Buffer {
  const grids = readGrids(new URL(`../../assets/art/font/${file}`, import.meta.url));
  const outlines = Object.values(grids)
    .flat()
    .map((bitmap, index) => outlineOf(bitmap, characters.charAt(index)));
  return writeFont({ familyName, ...METRICS }, outlines);
}
