/** Every picture, by the name of its file. */

import type { Bitmap } from "../../../tools/art/bitmap.ts";
import { readGrids } from "../../../tools/art/grids.ts";
import { drawBackdrop } from "./arcade/backdrop.ts";
import { drawControls } from "./arcade/controls.ts";
import { drawLogo } from "./arcade/logo.ts";
import { drawArenaPictures } from "./arena/index.ts";
import { drawMuncherPictures } from "./muncher/index.ts";
import { drawTanksCover } from "./tanks/cover.ts";
import { drawHomecoming } from "./tanks/homecoming.ts";
import { drawIronKing } from "./tanks/iron-king.ts";
import { drawTanksLogo } from "./tanks/logo.ts";
import { drawTanksLost } from "./tanks/lost.ts";
import { drawTanksWon } from "./tanks/won.ts";
import { drawTowersPictures } from "./towers/index.ts";
import { drawWoodsPictures } from "./woods/index.ts";

export function drawPictures(): Record<string, Bitmap> {
  const medals = Object.entries(readGrids(new URL("tanks/medals.txt", import.meta.url)));
  return {
    logo: drawLogo(),
    backdrop: drawBackdrop(),
    ...drawControls(),
    "tanks-cover": drawTanksCover(),
    "tanks-logo": drawTanksLogo(),
    "tanks-won": drawTanksWon(),
    "tanks-lost": drawTanksLost(),
    "tanks-iron-king": drawIronKing(),
    "tanks-homecoming": drawHomecoming(),
    ...drawWoodsPictures(),
    ...drawTowersPictures(),
    ...drawArenaPictures(),
    ...drawMuncherPictures(),
    ...Object.fromEntries(medals.flatMap(([name, frames]) => frames.map((frame) => [name, frame]))),
  };
}
