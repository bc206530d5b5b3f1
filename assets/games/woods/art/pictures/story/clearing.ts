/** A still clearing with a pool. Pip gets his breath back while Wren fills a lantern. */

import { type Bitmap, createBitmap } from "../../../../../../tools/art/bitmap.ts";
import { random } from "../../../../../../tools/art/shapes/noise.ts";
import {
  castShadow,
  drawSky,
  glow,
  LAMPLIGHT,
  MOONLIGHT,
} from "../../../../../art/pictures/drawing/light.ts";
import { draw, FROM_RIGHT, model } from "../../../../../art/pictures/drawing/paint.ts";
import { PAGE, within } from "../../../../../art/pictures/drawing/pen.ts";
import { type Acting, drawChild, farHand, PIP, WREN } from "../cast/children.ts";
import { SITTING, STANDING } from "../cast/poses.ts";
import { drawFireflies, drawLantern, drawStars, lanternCentre } from "../scenery/lights.ts";
import { drawFirs, drawFoliage, drawTree } from "../scenery/trees.ts";
import { drawFern, drawGround, drawToadstool } from "../scenery/undergrowth.ts";

const GATHERING: Acting = {
  at: [100, 114],
  scale: 1.3,
  pose: { ...STANDING, farArm: "11,-22 19,-28", nearArm: "-5,-15 1,-14" },
  mood: "happy",
  nod: -6,
  light: FROM_RIGHT,
};

export function drawClearing(): Bitmap {
  const panel = createBitmap(192, 128);
  drawSky(panel, [52, 30], [130, 90], "ccvvn");
  drawStars(panel, "vn");
  model(panel, PAGE.oval(52, 28, 11), "Ciww", FROM_RIGHT, 3);
  drawFirs(panel, "-4,66 30,72 64,74 100,70 140,62 196,60", 28, "navy");
  drawFirs(panel, "-4,76 30,82 64,83 100,82 140,78 196,74", 22, "night");
  drawGround(panel, "-4,82 90,84 196,80", "knffv");
  const pool = PAGE.blob("-6,90 40,86 78,90 72,99 52,108 10,112 -8,106");
  model(panel, pool, "kcvn", [0, -1], 1);
  for (let row = 0; row < 8; row++) {
    const ripple = PAGE.oval(50 + (random(row, 2) - 0.5) * 9, 89.5 + row * 2, 9 - row * 0.8, 0.6);
    draw(panel, within(ripple, pool), row < 4 ? "frost" : "sky");
  }
  drawTree(panel, { foot: [182, 110], radius: 12, keys: "kknvc", boughs: 1 });
  drawTree(panel, { foot: [2, 122], radius: 7, keys: "kknv", side: 1, boughs: 1 });
  drawFoliage(panel, "196,20 160,10 116,-2", 15, "knv");
  drawFoliage(panel, "-4,10 20,-2", 12, "knv", 1);
  glow(panel, [120, 110], [64, 21], LAMPLIGHT, 3.6);
  const lantern = farHand(WREN, GATHERING);
  glow(panel, lanternCentre(lantern, 1.3), [20, 20], MOONLIGHT, 3);
  castShadow(panel, [100, 114], 14);
  castShadow(panel, [160, 115], 16);
  drawChild(panel, PIP, {
    at: [162, 115],
    scale: 1.3,
    mirrored: true,
    pose: SITTING,
    mood: "weary",
    nod: -8,
  });
  drawLantern(panel, lantern, 1.3);
  drawChild(panel, WREN, GATHERING);
  drawToadstool(panel, { at: [70, 118] }, "vcCi");
  drawToadstool(panel, { at: [62, 120], scale: 0.7, tilt: -12 }, "vcCi");
  drawFern(panel, { at: [26, 136], scale: 1.3 }, "ink");
  drawFireflies(
    panel,
    "132,70 138,63 139,54 134,46 124,41 113,39 101,42 89,48 78,58 68,62 150,40 30,70 148,74",
    MOONLIGHT,
  );
  return panel;
}
