/** Every picture of Bot Arena, by the name of its file. */

import type { Bitmap } from "../../../../tools/art/bitmap.ts";
import { readGrids } from "../../../../tools/art/grids.ts";
import { drawArenaLost, drawArenaWon } from "./banners.ts";
import { drawArenaCover } from "./cover.ts";
import { drawArenaLogo } from "./logo.ts";
import { drawPortraits } from "./portraits.ts";

export function drawArenaPictures(): Record<string, Bitmap> {
  const medals = Object.entries(readGrids(new URL("medals.txt", import.meta.url)));
  return {
    "arena-cover": drawArenaCover(),
    "arena-logo": drawArenaLogo(),
    "arena-won": drawArenaWon(),
    "arena-lost": drawArenaLost(),
    ...drawPortraits(),
    ...Object.fromEntries(medals.flatMap(([name, frames]) => frames.map((frame) => [name, frame]))),
  };
}
