/** The banners that end a round. */

import { type Bitmap, createBitmap } from "../../../../tools/art/bitmap.ts";
import { drawCastle } from "./scenery/castle.ts";
import { drawHill, drawSky } from "./scenery/country.ts";

function drawBanner(sky: string, flying: boolean): Bitmap {
  const banner = createBitmap(160, 56);
  drawSky(banner, sky, 44);
  drawHill(banner, "-4,50 80,44 164,50", "EeG", 14);
  drawCastle(banner, { at: [80, 48] }, flying);
  return banner;
}

export const drawTowersWon = () => drawBanner("CCi", true);
export const drawTowersLost = () => drawBanner("pro", false);
