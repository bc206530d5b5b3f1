/** They run downhill hand in hand, with a claw at their heels. */

import { type Bitmap, createBitmap } from "../../../../../../tools/art/bitmap.ts";
import { ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { billow } from "../../../../../../tools/art/shapes/shading.ts";
import { castShadow, drawSky } from "../../../../../art/pictures/drawing/light.ts";
import { draw, FROM_RIGHT } from "../../../../../art/pictures/drawing/paint.ts";
import { PAGE } from "../../../../../art/pictures/drawing/pen.ts";
import { drawChild, PIP, WREN } from "../cast/children.ts";
import { drawClaw, drawFear, drawPall } from "../cast/fear.ts";
import { RUNNING, TOWED } from "../cast/poses.ts";
import { drawFoliage, drawGrove, drawTree } from "../scenery/trees.ts";
import { drawBramble, drawFern, drawGround, drawPath } from "../scenery/undergrowth.ts";

export function drawFlight(): Bitmap {
  const panel = createBitmap(192, 128);
  drawSky(panel, [176, 84], [230, 150], "YyoqqqqP");
  drawGrove(panel, 92, 19, 1.8, "q", -0.22);
  drawGrove(panel, 102, 41, 3.4, "P", -0.26);
  drawFoliage(panel, "90,-4 140,2 196,12", 14, "pP", 1);
  drawFoliage(panel, "120,110 160,112 196,114", 10, "pP", 1);
  drawTree(panel, { foot: [200, 124], radius: 7, keys: "nnpP", lean: -0.2, side: 1 });
  drawGround(panel, "-4,88 70,102 130,112 196,118", "knn");
  drawPath(panel, PAGE.corners("-4,94 70,106 196,121 196,128 130,126 60,117 -4,104"), "npp");
  drawClaw(
    panel,
    [
      [46, 66],
      [72, 56],
    ],
    { at: [94, 34], scale: 1.15, tilt: -4 },
  );
  drawFear(panel, { at: [33, 42], scale: 1, tilt: 12 }, "p");
  drawPall(panel, "-4,92 20,96 48,100", 8);
  for (const streak of ["62,72 76,74", "60,88 72,90"]) draw(panel, PAGE.line(streak), "blush");
  billow(
    panel,
    [
      [62, 103, 3],
      [68, 105, 4],
      [75, 107, 2.6],
    ],
    ramp("PqQ"),
  );
  castShadow(panel, [92, 113], 13);
  castShadow(panel, [134, 119], 16);
  drawChild(panel, PIP, {
    at: [92, 110],
    scale: 1.3,
    tilt: 6,
    pose: { ...TOWED, farArm: "11,-21 19,-21" },
    mood: "afraid",
    lookingBack: true,
    light: FROM_RIGHT,
  });
  drawChild(panel, WREN, {
    at: [127, 115],
    scale: 1.3,
    tilt: 6,
    pose: RUNNING,
    mood: "brave",
    light: FROM_RIGHT,
  });
  drawBramble(panel, "-4,128 14,114 34,116 42,126", 2.5, ".kkk");
  drawFern(panel, { at: [66, 140], scale: 1.2, tilt: 14 }, "ink");
  return panel;
}
