/** Every picture of Tank Battle, by the name of its file. */

import type { Bitmap } from "../../../../../tools/art/bitmap.ts";
import { drawMedals } from "../../../../art/pictures/medals.ts";
import { drawTanksCover } from "./cover.ts";
import { drawDrawingBoard } from "./drawing-board.ts";
import { drawHomecoming } from "./homecoming.ts";
import { drawIronKing } from "./iron-king.ts";
import { drawTanksLogo } from "./logo.ts";
import { drawTanksLost } from "./lost.ts";
import { drawTanksWon } from "./won.ts";

export default function drawPictures(): Record<string, Bitmap> {
  return {
    "tanks-cover": drawTanksCover(),
    "tanks-logo": drawTanksLogo(),
    "tanks-won": drawTanksWon(),
    "tanks-lost": drawTanksLost(),
    "tanks-iron-king": drawIronKing(),
    "tanks-homecoming": drawHomecoming(),
    "tanks-drawing-board": drawDrawingBoard(),
    ...drawMedals(new URL("medals.txt", import.meta.url)),
  };
}
