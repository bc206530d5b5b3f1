import type { Bitmap } from "../../../tools/art/bitmap.ts";
import { openSheet } from "../atlases/sheet.ts";

/** The medals in a game's medals.txt, by the names of their files. */
export function drawMedals(game: string): Record<string, Bitmap> {
  const { all, frame } = openSheet(new URL(`${game}/medals.txt`, import.meta.url));
  return Object.fromEntries(Object.keys(all).map((name) => [name, frame(name)]));
}
