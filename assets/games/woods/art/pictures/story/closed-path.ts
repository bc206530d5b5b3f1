/** Brambles have closed the way back. Pip has seen them; Wren has seen the door. */

import { type Bitmap, createBitmap } from "../../../../../../tools/art/bitmap.ts";
import {
  castShadow,
  drawSky,
  glow,
  lit,
  SUNLIGHT,
} from "../../../../../art/pictures/drawing/light.ts";
import { draw, FROM_RIGHT } from "../../../../../art/pictures/drawing/paint.ts";
import { PAGE } from "../../../../../art/pictures/drawing/pen.ts";
import { drawChild, PIP, WREN } from "../cast/children.ts";
import { STANDING } from "../cast/poses.ts";
import { drawFireflies } from "../scenery/lights.ts";
import { drawStump } from "../scenery/stump.ts";
import { drawFoliage, drawGrove, drawTree } from "../scenery/trees.ts";
import { drawBramble, drawFern, drawGround, drawPath } from "../scenery/undergrowth.ts";

const BRAMBLES = [
  "-4,100 8,66 30,48 48,56 46,70 38,66",
  "46,110 46,88 28,72 10,50 16,34 28,34",
  "-4,74 20,78 44,82 58,74 56,64",
  "8,116 16,94 36,88 54,98 56,108",
  "36,114 22,100 4,92 -4,82",
];

export function drawClosedPath(): Bitmap {
  const panel = createBitmap(192, 128);
  drawSky(panel, [104, 34], [130, 110], "YYyeG");
  drawGrove(panel, 76, 23, 2, "e");
  drawGrove(panel, 82, 31, 3.4, "G");
  drawFoliage(panel, "-4,10 60,6 130,8 196,12", 13, "G");
  drawGrove(panel, 88, 71, 5, "g");
  drawGround(panel, "-4,92 70,90 196,92", "fggGG");
  drawPath(
    panel,
    PAGE.blob("-10,92 40,98 90,103 150,101 164,106 140,116 80,120 20,114 -10,108"),
    "ubB",
  );
  for (const shaft of ["84,0 96,0 66,108 44,108", "108,0 114,0 96,104 84,104"])
    draw(
      panel,
      PAGE.corners(shaft),
      lit(panel, SUNLIGHT, (_, y) => (y < 100 ? 1 : 0)),
    );
  glow(panel, [128, 110], [56, 17], SUNLIGHT, 3);
  drawStump(panel, { at: [150, 103], scale: 1.35 });
  drawFoliage(panel, "-4,46 14,60 4,80 26,88 6,104", 17, "kf", 1);
  drawTree(panel, { foot: [4, 116], radius: 10, keys: "kkub", lean: 0.1, side: 1 });
  for (const stem of BRAMBLES) drawBramble(panel, stem, 2.4, "kmmr");
  drawFoliage(panel, "-4,16 30,6 70,-3", 14, "kfg", 1);
  drawFoliage(panel, "196,14 165,3 128,-4", 14, "fgG");
  castShadow(panel, [70, 115], 10);
  castShadow(panel, [95, 114], 13);
  drawChild(panel, PIP, {
    at: [72, 115],
    pose: { ...STANDING, farArm: "8,-19 14,-19" },
    mood: "afraid",
    lookingBack: true,
    light: FROM_RIGHT,
  });
  drawChild(panel, WREN, {
    at: [96, 114],
    pose: { ...STANDING, nearArm: "-5,-16 -9,-14", farArm: "9,-20 16,-22" },
    mood: "wondering",
    light: FROM_RIGHT,
  });
  drawFern(panel, { at: [182, 134], scale: 1.3 }, "ink");
  drawFireflies(panel, "120,78 114,64 126,56 110,50 178,36 134,22", SUNLIGHT);
  return panel;
}
