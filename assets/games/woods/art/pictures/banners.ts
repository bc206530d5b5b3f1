/** The banners over the result of a level. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import {
  castShadow,
  drawSky,
  glow,
  LAMPLIGHT,
  MOONLIGHT,
} from "../../../../art/pictures/drawing/light.ts";
import { FROM_RIGHT } from "../../../../art/pictures/drawing/paint.ts";
import { drawChild, PIP, WREN } from "./cast/children.ts";
import { drawEyes } from "./cast/fear.ts";
import { SITTING, SKIPPING } from "./cast/poses.ts";
import { drawFireflies, drawLantern } from "./scenery/lights.ts";
import { drawStump } from "./scenery/stump.ts";
import { drawFoliage, drawGrove, drawTree } from "./scenery/trees.ts";
import { drawFlowers, drawGround } from "./scenery/undergrowth.ts";

/** The children cheer beside an open door. */
export function drawWoodsWon(): Bitmap {
  const banner = createBitmap(160, 56);
  drawSky(banner, [80, 34], [110, 70], "wYYEeG");
  drawGrove(banner, 42, 19, 1.6, "e");
  drawGround(banner, "-4,46 80,44 164,46", "gGe");
  drawTree(banner, { foot: [4, 54], radius: 6, keys: "ubB", side: 1 });
  drawTree(banner, { foot: [157, 54], radius: 6, keys: "ubB" });
  drawFoliage(banner, "-4,6 18,0 44,-5", 10, "gGe", 1);
  drawFoliage(banner, "164,6 146,0 124,-6", 10, "gGe");
  drawStump(banner, { at: [116, 49], scale: 0.78 });
  castShadow(banner, [40, 52], 8);
  castShadow(banner, [74, 52], 10);
  const pose = { ...SKIPPING, nearArm: "-9,-24 -14,-30", farArm: "10,-24 16,-30" };
  drawChild(banner, PIP, { at: [40, 48], pose, mood: "joyful" });
  drawChild(banner, WREN, { at: [74, 51], pose, mood: "joyful" });
  drawFlowers(banner, [14, 47], [20, 6], "wqw");
  return banner;
}

/** They sit it out by the lantern, ready to try again. */
export function drawWoodsLost(): Bitmap {
  const banner = createBitmap(160, 56);
  drawSky(banner, [80, 30], [100, 60], "cvvn");
  drawGrove(banner, 42, 21, 2, "n");
  drawGround(banner, "-4,45 80,43 164,45", "knf");
  drawTree(banner, { foot: [8, 54], radius: 7, keys: "kknv", side: 1 });
  drawTree(banner, { foot: [154, 54], radius: 7, keys: "kknv" });
  drawFoliage(banner, "-4,4 24,0 50,-6", 10, "kn");
  drawFoliage(banner, "164,14 136,16 140,0 112,-4", 11, "kn");
  drawEyes(banner, { at: [138, 16], scale: 0.6, tilt: -8 }, ".Cii");
  glow(banner, [82, 49], [50, 11], LAMPLIGHT, 3.6);
  drawChild(banner, WREN, {
    at: [56, 50],
    pose: SITTING,
    mood: "weary",
    nod: 8,
    light: FROM_RIGHT,
  });
  drawChild(banner, PIP, { at: [108, 50], mirrored: true, pose: SITTING, mood: "wondering" });
  drawLantern(banner, [84, 36], 1);
  drawFireflies(banner, "84,24 92,14 76,10", MOONLIGHT);
  return banner;
}
