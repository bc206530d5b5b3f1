/** Every picture of Tower Defense, by the name of its file. */

import type { Bitmap } from "../../../../../tools/art/bitmap.ts";
import { drawMedals } from "../../../../art/pictures/medals.ts";
import { drawTowersLost, drawTowersWon } from "./banners.ts";
import { drawTowersCover } from "./cover.ts";
import { drawTowersLogo } from "./logo.ts";

export default function drawPictures(): Record<string, Bitmap> {
  return {
    "towers-cover": drawTowersCover(),
    "towers-logo": drawTowersLogo(),
    "towers-won": drawTowersWon(),
    "towers-lost": drawTowersLost(),
    ...drawMedals(new URL("medals.txt", import.meta.url)),
  };
}
