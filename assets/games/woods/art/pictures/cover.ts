/** Key art: a dash for the door, with Fear against the moon. All that matters is in rows 16 to 111. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import {
  castShadow,
  drawSky,
  glow,
  LAMPLIGHT,
  MOONLIGHT,
} from "../../../../art/pictures/drawing/light.ts";
import { FROM_LEFT, FROM_RIGHT, model } from "../../../../art/pictures/drawing/paint.ts";
import { PAGE } from "../../../../art/pictures/drawing/pen.ts";
import { type Acting, drawChild, farHand, PIP, WREN } from "./cast/children.ts";
import { drawClaw, drawFear, drawPall } from "./cast/fear.ts";
import { RUNNING, TOWED } from "./cast/poses.ts";
import { drawFireflies, drawLantern } from "./scenery/lights.ts";
import { drawStump } from "./scenery/stump.ts";
import { drawFirs, drawFoliage, drawTree } from "./scenery/trees.ts";
import { drawFern, drawGround, drawPath, drawToadstool } from "./scenery/undergrowth.ts";

const LEADING: Acting = {
  at: [112, 108],
  scale: 1.2,
  pose: { ...RUNNING, farArm: "11,-22 18,-26" },
  mood: "brave",
  light: FROM_RIGHT,
};

export function drawWoodsCover(): Bitmap {
  const cover = createBitmap(192, 128);
  drawSky(cover, [53, 44], [150, 110], "iCCccvvn");
  model(cover, PAGE.oval(53, 44, 37), ".iiw", FROM_LEFT, 4);
  for (const x of [4, 134, 152, 170]) drawTree(cover, { foot: [x, 96], radius: 2.4, keys: "v" });
  drawFirs(cover, "-4,90 50,92 100,90 150,88 196,86", 24, "navy");
  drawClaw(
    cover,
    [
      [66, 64],
      [90, 53],
    ],
    { at: [106, 32], scale: 1, tilt: -4 },
  );
  drawFear(cover, { at: [46, 50], scale: 0.98, tilt: 9 }, "v");
  drawTree(cover, { foot: [190, 100], radius: 8, keys: "knnv" });
  drawFoliage(cover, "196,20 166,10 126,0", 14, "knv");
  drawGround(cover, "-4,100 90,99 196,98", "kffg");
  drawPall(cover, "-4,98 30,99 66,101", 7);
  drawPath(
    cover,
    PAGE.blob("-10,106 60,104 120,103 170,100 176,106 130,114 60,116 -10,118"),
    "nub",
  );
  glow(cover, [138, 107], [76, 17], LAMPLIGHT, 3.6);
  drawStump(cover, { at: [167, 101] });
  const lantern = farHand(WREN, LEADING);
  castShadow(cover, [79, 109], 11);
  castShadow(cover, [111, 109], 14);
  drawChild(cover, PIP, {
    at: [80, 108],
    scale: 1.2,
    pose: { ...TOWED, farArm: "11,-21 19,-21" },
    mood: "afraid",
    lookingBack: true,
    light: FROM_RIGHT,
  });
  drawLantern(cover, lantern, 1.1);
  drawChild(cover, WREN, LEADING);
  drawToadstool(cover, { at: [40, 119] }, "vcCi");
  drawToadstool(cover, { at: [48, 120], scale: 0.7, tilt: 12 }, "vcCi");
  drawFern(cover, { at: [10, 130], scale: 1.4 }, "ink");
  drawFern(cover, { at: [180, 136], scale: 1.2 }, "ink");
  drawFireflies(cover, "142,66 146,54 152,38 136,58 172,36", MOONLIGHT);
  return cover;
}
