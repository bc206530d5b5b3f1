/** Every picture of Muncher, by the name of its file. */

import type { Bitmap } from "../../../../tools/art/bitmap.ts";
import { readGrids } from "../../../../tools/art/grids.ts";
import drawSprites from "../../atlases/muncher/sprites.ts";
import { drawMuncherLost, drawMuncherWon } from "./banners.ts";
import { drawMuncherCover } from "./cover.ts";
import { drawMuncherLogo } from "./logo.ts";
import { drawMazeMode, drawOrchardMode } from "./modes.ts";

export function drawMuncherPictures(): Record<string, Bitmap> {
  const medals = Object.entries(readGrids(new URL("medals.txt", import.meta.url)));
  const sprites = drawSprites();
  return {
    "muncher-cover": drawMuncherCover(),
    "muncher-logo": drawMuncherLogo(),
    "muncher-won": drawMuncherWon(),
    "muncher-lost": drawMuncherLost(),
    "muncher-mode-maze": drawMazeMode(sprites),
    "muncher-mode-orchard": drawOrchardMode(sprites),
    ...Object.fromEntries(medals.flatMap(([name, frames]) => frames.map((frame) => [name, frame]))),
  };
}
