/**
 * The Chinese face: Fusion Pixel's 12 px characters, thickened to Handjet's weight and centred on its
 * capitals. Its licence reserves the name, so the changed font has another.
 */

import { type Contour, type Outline, readOutlines } from "./contours.ts";
import { readFusionPixel } from "./packages.ts";
import { writeFont } from "./write-font.ts";

/** Font units in a pixel. With few of them, every coordinate is stored in one byte. */
const PIXEL = 8;
/** Handjet's letters are small in their em, so a character takes 12 pixels of 13. */
const METRICS = { unitsPerEm: 13 * PIXEL, ascender: 92, descender: -24 };
/** Strokes come to 0.096 em, and Handjet's are 0.106. A whole pixel would close the gaps between them. */
const THICKEN = PIXEL / 4;
const DROP = PIXEL / 2;

/** Moves out the right and top edges, which are those that run down and to the right, and lowers it all. */
function fitted(corners: Contour): Contour {
  return corners.map((corner, index) => {
    const before = corners.at(index - 1) ?? corner;
    const after = corners[(index + 1) % corners.length] ?? corner;
    return {
      x: corner.x + (after.y < before.y ? THICKEN : 0),
      y: corner.y + (after.x > before.x ? THICKEN : 0) - DROP,
    };
  });
}

export async function hanziFont(characters: string): Promise<Buffer> {
  const originals = await readOutlines(readFusionPixel(), characters, 12 * PIXEL);
  const outlines = [...originals].map(([character, outline]): [string, Outline] => [
    character,
    { ...outline, contours: outline.contours.map(fitted) },
  ]);
  const copyright = "Copyright (c) 2022, TakWolf. SIL Open Font License 1.1.";
  return writeFont({ familyName: "Arcade Hanzi", copyright, ...METRICS }, outlines);
}
