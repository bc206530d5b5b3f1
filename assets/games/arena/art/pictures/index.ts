/** Every picture of Bot Arena, by the name of its file. */

import type { Bitmap } from "../../../../../tools/art/bitmap.ts";
import { drawMedals } from "../../../../art/pictures/medals.ts";
import { drawArenaLost, drawArenaWon } from "./banners.ts";
import { drawArenaCover } from "./cover.ts";
import { drawArenaLogo } from "./logo.ts";
import { drawPortraits } from "./portraits.ts";

export default function drawPictures(): Record<string, Bitmap> {
  return {
    "arena-cover": drawArenaCover(),
    "arena-logo": drawArenaLogo(),
    "arena-won": drawArenaWon(),
    "arena-lost": drawArenaLost(),
    ...drawPortraits(),
    ...drawMedals(new URL("medals.txt", import.meta.url)),
  };
}
