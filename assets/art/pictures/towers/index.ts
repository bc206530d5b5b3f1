/** Every picture of Tower Defense, by the name of its file. */

import type { Bitmap } from "../../../../tools/art/bitmap.ts";
import { readGrids } from "../../../../tools/art/grids.ts";
import { drawTowersLost, drawTowersWon } from "./banners.ts";
import { drawTowersCover } from "./cover.ts";
import { drawTowersLogo } from "./logo.ts";

export function drawTowersPictures(): Record<string, Bitmap> {
  const medals = Object.entries(readGrids(new URL("medals.txt", import.meta.url)));
  return {
    "towers-cover": drawTowersCover(),
    "towers-logo": drawTowersLogo(),
    "towers-won": drawTowersWon(),
    "towers-lost": drawTowersLost(),
    ...Object.fromEntries(medals.flatMap(([name, frames]) => frames.map((frame) => [name, frame]))),
  };
}
