/** Every picture of Muncher, by the name of its file. */

import type { Bitmap } from "../../../../../tools/art/bitmap.ts";
import { drawMedals } from "../../../../art/pictures/medals.ts";
import drawSprites from "../atlas/sprites.ts";
import { drawMuncherLost, drawMuncherWon } from "./banners.ts";
import { drawMuncherCover } from "./cover.ts";
import { drawMuncherLogo } from "./logo.ts";
import { drawMazeMode, drawOrchardMode } from "./modes.ts";

export default function drawPictures(): Record<string, Bitmap> {
  const sprites = drawSprites();
  return {
    "muncher-cover": drawMuncherCover(),
    "muncher-logo": drawMuncherLogo(),
    "muncher-won": drawMuncherWon(),
    "muncher-lost": drawMuncherLost(),
    "muncher-mode-maze": drawMazeMode(sprites),
    "muncher-mode-orchard": drawOrchardMode(sprites),
    ...drawMedals(new URL("medals.txt", import.meta.url)),
  };
}
