import type { Bitmap } from "../../../tools/art/bitmap.ts";
import { openSheet } from "../atlases/sheet.ts";

/** The medals in a game's medals.txt, by the names of their files. */
export function drawMedals(file: URL): Record<string, Bitmap> {
  const { all, frame } = openSheet(file);
  return Object.fromEntries(Object.keys(all).map((name) => [name, frame(name)]));
}
