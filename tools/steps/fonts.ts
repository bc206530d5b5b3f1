/**
 * Makes the two small faces that every screen needs. One is the part of Handjet that the catalogue
 * uses. The other is ten wider digits, from assets/art/font/digits.txt: Handjet's own 0, 6, 8 and 9
 * are hard to tell apart at the size of a score. A room's code has wider capitals too, for the same reason.
 */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import opentype from "opentype.js";
import subsetFont from "subset-font";
import { type Bitmap, getPixel } from "../art/bitmap.ts";
import { readGrids } from "../art/grids.ts";
import type { AssetStep } from "../asset-step.ts";

/** Handjet's own measures, so that the digits share its baseline and its height. */
const METRICS = { unitsPerEm: 8160, ascender: 7200, descender: -1920 };
const TOP = 5472;
const PIXEL = 566;

/** In bytes: a table's place within its directory entry, and the date within the "head" table. */
const TABLE_OFFSET = 8;
const MODIFIED = { start: 28, end: 36 };

const HANDJET = "@fontsource/handjet/files/handjet-latin-800-normal.woff2";

/**
 * Matches this face's `unicode-range` in src/ui/styles/fonts.css. The browser adds the ellipsis
 * itself, wherever a name overflows, if only for the moment that a wider stand-in font is showing.
 */
const PLAIN = `${span(" ", "/")}${span(":", "~")}·×…`;

function span(first: string, last: string): string {
  const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
  return String.fromCharCode(...Array.from({ length: to - from + 1 }, (_, index) => from + index));
}

function glyphOf(bitmap: Bitmap, unicode: number): opentype.Glyph {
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
  const advanceWidth = (bitmap.width + 1) * PIXEL;
  return new opentype.Glyph({
    name: `uni${unicode.toString(16).padStart(4, "0")}`,
    unicode,
    advanceWidth,
    path,
  });
}

/** The library stamps a font with the time of writing, which would make every build a new download. */
function undated(face: opentype.Font): Buffer {
  const file = Buffer.from(face.toArrayBuffer());
  const head = file.readUInt32BE(file.indexOf("head") + TABLE_OFFSET);
  return file.fill(0, head + MODIFIED.start, head + MODIFIED.end);
}

/** The sprites in a file of assets/art/font are the characters from `first` on. */
function drawnFace(file: string, familyName: string, first: string): Buffer {
  const grids = readGrids(new URL(`../../assets/art/font/${file}`, import.meta.url));
  const drawn = Object.values(grids)
    .flat()
    .map((bitmap, index) => glyphOf(bitmap, first.charCodeAt(0) + index));
  const missing = new opentype.Glyph({
    name: ".notdef",
    advanceWidth: PIXEL,
    path: new opentype.Path(),
  });
  const glyphs = [missing, ...drawn];
  return undated(
    new opentype.Font({
      familyName,
      styleName: "Regular",
      ...METRICS,
      createdTimestamp: 1,
      glyphs,
    }),
  );
}

export default {
  sources: ["assets/art/font", "tools/art"],
  async build() {
    const handjet = readFileSync(createRequire(import.meta.url).resolve(HANDJET));
    const digits = drawnFace("digits.txt", "Arcade Digits", "0");
    const capitals = drawnFace("capitals.txt", "Arcade Capitals", "A");
    const options = { targetFormat: "woff2" } as const;
    return {
      "plain.woff2": await subsetFont(handjet, PLAIN, options),
      "digits.woff2": await subsetFont(digits, span("0", "9"), options),
      "capitals.woff2": await subsetFont(capitals, span("A", "Z"), options),
    };
  },
} satisfies AssetStep;
