/** Every picture, by the name of its file. */

import type { Bitmap } from "../../../tools/art/bitmap.ts";
import { drawBackdrop } from "./arcade/backdrop.ts";
import { drawControls } from "./arcade/controls.ts";
import { drawLogo } from "./arcade/logo.ts";
import { drawArenaPictures } from "./arena/index.ts";
import { drawMuncherPictures } from "./muncher/index.ts";
import { drawTanksPictures } from "./tanks/index.ts";
import { drawTowersPictures } from "./towers/index.ts";
import { drawWoodsPictures } from "./woods/index.ts";

export function drawPictures(): Record<string, Bitmap> {
  return {
    logo: drawLogo(),
    backdrop: drawBackdrop(),
    ...drawControls(),
    ...drawTanksPictures(),
    ...drawWoodsPictures(),
    ...drawTowersPictures(),
    ...drawArenaPictures(),
    ...drawMuncherPictures(),
  };
}
