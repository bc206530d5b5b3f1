import opentype from "opentype.js";
import type { Contour, Outline } from "./contours.ts";

type Description = Pick<opentype.FontConstructorOptions, "familyName" | "copyright"> &
  Record<"unitsPerEm" | "ascender" | "descender", number>;

/** In bytes: a table's place within its directory entry, and the date within the "head" table. */
const TABLE_OFFSET = 8;
const MODIFIED = { start: 28, end: 36 };

/** An OpenType file of these characters' outlines. */
export function writeFont(description: Description, outlines: [string, Outline][]): Buffer {
  const missing = new opentype.Glyph({
    name: ".notdef",
    advanceWidth: description.unitsPerEm / 2,
    path: new opentype.Path(),
  });
  const glyphs = outlines.map(([character, { advanceWidth, contours }]) => {
    const unicode = character.charCodeAt(0);
    const name = `uni${unicode.toString(16).padStart(4, "0")}`;
    return new opentype.Glyph({ name, unicode, advanceWidth, path: pathOf(contours) });
  });
  return undated(
    new opentype.Font({
      ...description,
      styleName: "Regular",
      createdTimestamp: 1,
      glyphs: [missing, ...glyphs],
    }),
  );
}

/** The library writes CFF, whose contours run anticlockwise. */
function pathOf(contours: Contour[]): opentype.Path {
  const path = new opentype.Path();
  for (const corners of contours) {
    for (const [index, { x, y }] of corners.toReversed().entries()) {
      if (index === 0) path.moveTo(x, y);
      else path.lineTo(x, y);
    }
    path.close();
  }
  return path;
}

/** The library stamps a font with the time of writing, which would make every build a new download. */
function undated(face: opentype.Font): Buffer {
  const file = Buffer.from(face.toArrayBuffer());
  const head = file.readUInt32BE(file.indexOf("head") + TABLE_OFFSET);
  return file.fill(0, head + MODIFIED.start, head + MODIFIED.end);
}
