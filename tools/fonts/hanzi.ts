/**
 * The Chinese face: Fusion Pixel's 12 px characters, thickened to Handjet's weight and centred on its
 * capitals. Its licence reserves the name, so the changed font has another.
 */

import opentype from "opentype.js";
import subsetFont from "subset-font";
import { readFusionPixel } from "./packages.ts";
import { type Outline, writeFont } from "./write-font.ts";

/** Font units in a pixel. With few of them, every coordinate is stored in one byte. */
const PIXEL = 8;
/** Handjet's proportions. */
const METRICS = { unitsPerEm: 12 * PIXEL, ascender: 85, descender: -23 };
/** Strokes come to 0.104 em, and Handjet's are 0.106. A whole pixel would close the gaps between them. */
const THICKEN = PIXEL / 4;
const DROP = PIXEL;

interface Point {
  x: number;
  y: number;
}

/** The corners of each contour, which has only level and upright edges. */
function contoursOf({ commands }: opentype.Path, scale: number): Point[][] {
  const contours: Point[][] = [];
  for (const command of commands) {
    if (command.type === "Z") continue;
    if (command.type === "M") contours.push([]);
    contours.at(-1)?.push({ x: Math.round(command.x * scale), y: Math.round(command.y * scale) });
  }
  return contours.map((points) =>
    points.filter(
      ({ x, y }, index) => x !== points.at(index - 1)?.x || y !== points.at(index - 1)?.y,
    ),
  );
}

/**
 * Moves the right and top edges outwards. TrueType runs clockwise round the ink, so those are the
 * edges that run down and to the right.
 */
function thickened(corners: Point[]): Point[] {
  return corners.map((corner, index) => {
    const before = corners.at(index - 1) ?? corner;
    const after = corners[(index + 1) % corners.length] ?? corner;
    return {
      x: corner.x + (after.y < before.y ? THICKEN : 0),
      y: corner.y + (after.x > before.x ? THICKEN : 0),
    };
  });
}

function outlineOf(font: opentype.Font, character: string): Outline {
  const glyph = font.charToGlyph(character);
  const scale = METRICS.unitsPerEm / font.unitsPerEm;
  const path = new opentype.Path();
  for (const corners of contoursOf(glyph.path, scale)) {
    // The outlines are written as CFF, which runs the other way round.
    for (const [index, { x, y }] of thickened(corners).reverse().entries()) {
      if (index === 0) path.moveTo(x, y - DROP);
      else path.lineTo(x, y - DROP);
    }
    path.close();
  }
  return { character, advanceWidth: Math.round((glyph.advanceWidth ?? 0) * scale), path };
}

/** A font of those of the characters that Fusion Pixel has. */
export async function hanziFont(characters: string): Promise<Buffer> {
  const file = await subsetFont(readFusionPixel(), characters, { targetFormat: "sfnt" });
  const font = opentype.parse(Uint8Array.from(file).buffer);
  const outlines = [...characters]
    .filter((character) => font.charToGlyphIndex(character) > 0)
    .map((character) => outlineOf(font, character));
  const copyright = "Copyright (c) 2022, TakWolf. SIL Open Font License 1.1.";
  return writeFont({ familyName: "Arcade Hanzi", copyright, ...METRICS }, outlines);
}
