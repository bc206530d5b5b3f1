/** Every picture, by the name of its file. */

import type { Bitmap } from "../../../tools/art/bitmap.ts";
import drawArenaPictures from "../../games/arena/art/pictures/index.ts";
import drawMuncherPictures from "../../games/muncher/art/pictures/index.ts";
import drawTanksPictures from "../../games/tanks/art/pictures/index.ts";
import drawTowersPictures from "../../games/towers/art/pictures/index.ts";
import drawWoodsPictures from "../../games/woods/art/pictures/index.ts";
import { drawBackdrop } from "./arcade/backdrop.ts";
import { drawControls } from "./arcade/controls.ts";
import { drawLogo } from "./arcade/logo.ts";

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
