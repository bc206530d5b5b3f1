/** Outlines of straight edges, as the corners of each contour. They run clockwise round the ink, so that they may overlap. */

import opentype from "opentype.js";
import subsetFont from "subset-font";
import { type Bitmap, getPixel } from "../art/bitmap.ts";

export interface Point {
  x: number;
  y: number;
}

export type Contour = Point[];

export interface Outline {
  advanceWidth: number;
  contours: Contour[];
}

/** Those of the characters that a font has, scaled to `unitsPerEm`. */
export async function readOutlines(
  file: Buffer,
  characters: string,
  unitsPerEm: number,
): Promise<Map<string, Outline>> {
  // The parser cannot read WOFF2, and is slow over a whole Chinese font. The space keeps
  // the subset from being empty, which it cannot read either.
  const subset = await subsetFont(file, `${characters} `, { targetFormat: "sfnt" });
  const font = opentype.parse(Uint8Array.from(subset).buffer);
  const scale = unitsPerEm / font.unitsPerEm;
  const present = [...characters].filter((character) => font.charToGlyphIndex(character) > 0);
  return new Map(
    present.map((character) => {
      const { path, advanceWidth = 0 } = font.charToGlyph(character);
      const contours = clockwise(contoursOf(path, scale));
      return [character, { advanceWidth: Math.round(advanceWidth * scale), contours }];
    }),
  );
}

function contoursOf({ commands }: opentype.Path, scale: number): Contour[] {
  const contours: Contour[] = [];
  for (const command of commands) {
    if (command.type === "Z") continue;
    if (command.type === "M") contours.push([]);
    contours.at(-1)?.push({ x: Math.round(command.x * scale), y: Math.round(command.y * scale) });
  }
  const isSame = (one: Point, other?: Point) => one.x === other?.x && one.y === other.y;
  return contours.map((points) => points.filter((one, at) => !isSame(one, points.at(at - 1))));
}

/** By the sign of the glyph's area, since fonts differ. */
function clockwise(contours: Contour[]): Contour[] {
  let area = 0;
  for (const corners of contours) {
    for (const [index, to] of corners.entries()) {
      const from = corners.at(index - 1) ?? to;
      area += (to.x - from.x) * (to.y + from.y);
    }
  }
  return area > 0 ? contours : contours.map((corners) => corners.toReversed());
}

/** A rectangle for each run of ink in a row. `corner` is the sprite's top left. */
export function spriteContours(sprite: Bitmap, pixel: number, corner: Point): Contour[] {
  const contours: Contour[] = [];
  for (let row = 0; row < sprite.height; row++) {
    const inks = Array.from({ length: sprite.width }, (_, x) => (getPixel(sprite, x, row) ? 1 : 0));
    const [top, bottom] = [corner.y - row * pixel, corner.y - (row + 1) * pixel];
    for (const { index, 0: run } of inks.join("").matchAll(/1+/g)) {
      const [left, right] = [corner.x + index * pixel, corner.x + (index + run.length) * pixel];
      contours.push([
        { x: left, y: top },
        { x: right, y: top },
        { x: right, y: bottom },
        { x: left, y: bottom },
      ]);
    }
  }
  return contours;
}
