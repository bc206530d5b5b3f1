/** Key art: the kingdom in spring. */

import { type Bitmap, createBitmap } from "../../../../tools/art/bitmap.ts";
import { drawCastle } from "./scenery/castle.ts";
import { drawCloud, drawHill, drawSky } from "./scenery/country.ts";

export function drawTowersCover(): Bitmap {
  const cover = createBitmap(192, 128);
  drawSky(cover, "CCi", 80);
  drawCloud(cover, { at: [40, 40] });
  drawHill(cover, "-4,100 96,88 196,100", "EeeG", 30);
  drawCastle(cover, { at: [96, 96], scale: 1.6 });
  return cover;
}
