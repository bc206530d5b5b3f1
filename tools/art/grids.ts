/**
 * Reads sprites from text. "# " starts a comment and "@name" starts a sprite. Each row holds one
 * palette key per pixel, and the frames of an animation stand side by side with spaces between:
 *
 *     @spark
 *     .y. y.y
 *     ywy .w.
 *     .y. y.y
 */

import { readFileSync } from "node:fs";
import { type Bitmap, paint } from "./bitmap.ts";
import { colour } from "./palette.ts";

/** The frames of each sprite, by name. */
export type Sprites = Record<string, Bitmap[]>;

export function parseGrids(text: string): Sprites {
  const blocks = text
    .replace(/^# .*$/gm, "")
    .split(/^@/m)
    .slice(1);
  return Object.fromEntries(
    blocks.map((block) => {
      const [name = "", ...lines] = block.trim().split(/\s*\n\s*/);
      try {
        return [name, parseFrames(lines)];
      } catch (error) {
        throw new Error(`sprite ${name}: ${(error as Error).message}`);
      }
    }),
  );
}

export function readGrids(file: URL): Sprites {
  return parseGrids(readFileSync(file, "utf8"));
}

function parseFrames(lines: string[]): Bitmap[] {
  const rows = lines.map((line) => line.split(/ +/));
  const widthsOf = (row: string[] = []) => row.map((cells) => cells.length);
  const widths = widthsOf(rows[0]);
  const ragged = rows.findIndex((row) => String(widthsOf(row)) !== String(widths));
  if (ragged >= 0) {
    throw new Error(`row ${ragged + 1} is ${widthsOf(rows[ragged])} wide; row 1 is ${widths}`);
  }
  return widths.map((width, frame) =>
    paint(width, rows.length, (x, y) => colour(rows[y]?.[frame]?.[x] ?? ".")),
  );
}
