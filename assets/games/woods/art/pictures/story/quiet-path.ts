/** Seen over their shoulders: a path too quiet to trust, and what waits beside it. */

import { type Bitmap, createBitmap } from "../../../../../../tools/art/bitmap.ts";
import { drawSky, glow, LAMPLIGHT, MOONLIGHT } from "../../../../../art/pictures/drawing/light.ts";
import { draw, FROM_LEFT, FROM_RIGHT, model } from "../../../../../art/pictures/drawing/paint.ts";
import { createPen, join, PAGE, readPoints } from "../../../../../art/pictures/drawing/pen.ts";
import { type Acting, drawChild, farHand, PIP, WREN } from "../cast/children.ts";
import { drawEyes } from "../cast/fear.ts";
import { STANDING } from "../cast/poses.ts";
import { drawLantern, lanternCentre } from "../scenery/lights.ts";
import { drawFoliage, drawGrove, drawTree } from "../scenery/trees.ts";
import { drawFern, drawGround, drawPath } from "../scenery/undergrowth.ts";

const PEERING: Acting = {
  at: [64, 134],
  scale: 1.6,
  pose: { ...STANDING, farArm: "12,-25 20,-33" },
  light: FROM_RIGHT,
};

/** The foot, radius and colours of each tree, from far to near. */
const TUNNEL = [
  [94, 70, 2.5, "nnv"],
  [142, 71, 2.8, "nnv"],
  [66, 78, 4.5, "knnv"],
  [164, 82, 5, "knnv"],
  [6, 102, 10, "kknv"],
  [194, 108, 10, "kknv"],
] as const;

function drawToad(panel: Bitmap): void {
  const pen = createPen({ at: [166, 108] });
  const body = join(
    pen.oval(2, -6, 15, 10),
    pen.oval(-7, -15, 4.4),
    pen.oval(4, -16, 4.4),
    pen.oval(-11, 0, 5, 3),
  );
  model(panel, body, "knds", FROM_LEFT, 3);
  draw(panel, pen.line("-11,-8 -3,-9 8,-6"), "ink");
  for (const [x, y] of readPoints("-7,-15 4,-16")) {
    draw(panel, pen.oval(x, y, 2.8, 2.2), "gold");
    draw(panel, pen.oval(x - 0.5, y, 1.8, 0.8), "ink");
  }
}

export function drawQuietPath(): Bitmap {
  const panel = createBitmap(192, 128);
  drawSky(panel, [118, 54], [90, 80], "Ccvvnn");
  drawGrove(panel, 64, 13, 1.2, "v");
  drawGround(panel, "-4,66 118,65 196,66", "knnfv");
  drawPath(
    panel,
    PAGE.blob("116,65 122,65 116,76 134,92 142,112 140,136 30,136 70,108 104,92 104,76"),
    "nub",
  );
  for (const [x, y, radius, keys] of TUNNEL) {
    const side = x < 118 ? 1 : -1;
    drawTree(panel, { foot: [x, y], radius, keys, side, lean: side * 0.2 });
  }
  drawFoliage(panel, "-4,14 60,6 120,2 196,14", 15, "kkn");
  drawFoliage(panel, "-4,68 30,72 72,78", 13, "knn", 1);
  drawFoliage(panel, "196,74 170,76 146,80", 12, "kkn");
  const lantern = farHand(WREN, PEERING);
  glow(panel, [108, 110], [68, 28], LAMPLIGHT, 3.5);
  glow(panel, lanternCentre(lantern, 1.5), [20, 20], MOONLIGHT, 2.4);
  for (const [x, y] of readPoints("116,99 126,100 121,109 132,109")) {
    draw(panel, PAGE.oval(x + 0.5, y, 4.5, 1.6), "peat");
    model(panel, createPen({ at: [x, y] }).corners("-2.6,0 0.5,-8 3.6,0"), ".stw", [-1, 0], 2);
  }
  drawToad(panel);
  drawFoliage(panel, "200,116 176,120 152,126", 12, "knf");
  drawEyes(panel, { at: [24, 66], scale: 0.55, tilt: 10 }, ".yYY");
  drawEyes(panel, { at: [152, 76], scale: 0.42, tilt: -10 }, ".RRo");
  drawEyes(panel, { at: [150, 14], scale: 0.6 }, ".Cii");
  drawChild(panel, WREN, PEERING);
  drawLantern(panel, [lantern[0] + 2, lantern[1] + 1], 1.5);
  drawChild(panel, PIP, {
    at: [33, 134],
    scale: 1.6,
    pose: { ...STANDING, farArm: "8,-19 14,-20" },
    mood: "afraid",
    light: FROM_RIGHT,
  });
  drawFern(panel, { at: [6, 134], scale: 1.4 }, "ink");
  return panel;
}
