/** Fear towers over the children, and its claws close round their little light. */

import { type Bitmap, createBitmap } from "../../../../../../tools/art/bitmap.ts";
import { drawSky, EMBERS, glow } from "../../../../../art/pictures/drawing/light.ts";
import { draw, FROM_RIGHT } from "../../../../../art/pictures/drawing/paint.ts";
import { PAGE } from "../../../../../art/pictures/drawing/pen.ts";
import { type Acting, drawChild, farHand, PIP, WREN } from "../cast/children.ts";
import { drawClaw, drawFear, drawPall } from "../cast/fear.ts";
import { STANDING } from "../cast/poses.ts";
import { drawLantern } from "../scenery/lights.ts";
import { drawTree } from "../scenery/trees.ts";
import { drawBramble, drawGround } from "../scenery/undergrowth.ts";

const SHIELDING: Acting = {
  at: [99, 123],
  scale: 0.7,
  pose: { ...STANDING, farArm: "8,-18 15,-18" },
  nod: -14,
  light: FROM_RIGHT,
};

export function drawTowering(): Bitmap {
  const panel = createBitmap(192, 128);
  drawSky(panel, [96, 60], [150, 130], "qPPppnkk");
  for (const [x, radius] of [
    [-6, 8],
    [16, 3],
    [176, 3],
    [198, 8],
  ] as const) {
    drawTree(panel, {
      foot: [x, 120],
      radius,
      boughs: 1,
      keys: radius > 4 ? "k" : "n",
      lean: (96 - x) / 900,
    });
  }
  drawGround(panel, "-4,116 96,110 196,116", "kn");
  drawFear(panel, { at: [96, 40], scale: 1.12 }, "P");
  drawClaw(
    panel,
    [
      [68, 56],
      [27, 42],
    ],
    { at: [36, 80], scale: 1.35, tilt: 10 },
  );
  drawClaw(
    panel,
    [
      [124, 56],
      [168, 36],
    ],
    { at: [157, 72], scale: 1.35, tilt: 16, mirrored: true },
  );
  drawPall(panel, "20,116 50,115 76,116", 7);
  drawPall(panel, "172,116 144,115 118,116", 7);
  draw(panel, PAGE.oval(96, 126, 60, 11), "ink");
  glow(panel, [98, 123], [46, 9], EMBERS, 5.4);
  const lantern = farHand(WREN, SHIELDING);
  drawLantern(panel, lantern, 0.7);
  drawChild(panel, WREN, SHIELDING);
  drawChild(panel, PIP, {
    at: [86, 124],
    scale: 0.7,
    pose: { ...STANDING, farArm: "8,-19 13,-20" },
    light: FROM_RIGHT,
  });
  drawBramble(panel, "-4,124 16,112 38,116 46,128", 2.4, ".kkn");
  drawBramble(panel, "196,122 176,112 154,118 148,128", 2.4, ".kkn");
  return panel;
}
