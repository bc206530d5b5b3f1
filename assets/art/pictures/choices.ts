/** The pictures on the buttons that choose a difficulty, a seating or a mode. */

import type { Bitmap } from "../../../tools/art/bitmap.ts";
import { outline } from "../../../tools/art/transforms.ts";
import { openSheet } from "../atlases/sheet.ts";

function drawSheet(file: URL, prefix: string): Record<string, Bitmap> {
  const { all, frame } = openSheet(file);
  return Object.fromEntries(Object.keys(all).map((name) => [prefix + name, outline(frame(name))]));
}

export function drawArcadeChoices(): Record<string, Bitmap> {
  return drawSheet(new URL("arcade/choices.txt", import.meta.url), "choice-");
}

export function drawModeChoices(game: string): Record<string, Bitmap> {
  const file = new URL(`../../games/${game}/art/pictures/mode-choices.txt`, import.meta.url);
  return drawSheet(file, `choice-${game}-`);
}
