/** The children skip out of the cottage garden after the fireflies, with the sun going down. */

import { type Bitmap, createBitmap } from "../../../../../../tools/art/bitmap.ts";
import { castShadow, drawSky, SUNLIGHT } from "../../../../../art/pictures/drawing/light.ts";
import { draw, FROM_RIGHT, model } from "../../../../../art/pictures/drawing/paint.ts";
import { PAGE } from "../../../../../art/pictures/drawing/pen.ts";
import { drawChild, PIP, WREN } from "../cast/children.ts";
import { SKIPPING, TOWED } from "../cast/poses.ts";
import { drawCottage, drawFence } from "../scenery/cottage.ts";
import { drawFireflies } from "../scenery/lights.ts";
import { drawFirs, drawFoliage, drawTree } from "../scenery/trees.ts";
import { drawFern, drawFlowers, drawGround, drawPath } from "../scenery/undergrowth.ts";

export function drawGarden(): Bitmap {
  const panel = createBitmap(192, 128);
  drawSky(panel, [96, 70], [150, 84], "YYYyyoo");
  draw(panel, PAGE.oval(96, 58, 13), "white");
  for (const cloud of [
    "52,30 74,28 100,30",
    "70,25 86,24",
    "92,42 110,41 130,43",
    "40,12 62,10 80,12",
  ]) {
    model(panel, PAGE.line(cloud, 1, 2.6), ".YQQ", [0, -1], 1);
  }
  drawGround(panel, "-4,62 40,60 90,70 140,64 196,60", "oo");
  drawFirs(panel, "60,78 90,80 115,76 140,70 165,66", 14, "clay");
  drawFirs(panel, "112,86 140,82 165,80 196,80", 34, "moss");
  drawGround(panel, "-4,80 50,79 110,84 196,84", "gGGeeE");
  draw(panel, PAGE.corners("146,90 148,20 200,0 200,94"), "pine");
  for (const x of [160, 172]) drawTree(panel, { foot: [x, 90], radius: 2.5, keys: "kkg" });
  drawPath(
    panel,
    PAGE.blob("40,88 52,88 70,101 110,103 145,96 166,87 174,88 160,104 115,119 62,116 42,102"),
    "BaA",
  );
  drawCottage(panel, { at: [33, 88] }, "shut");
  drawTree(panel, { foot: [146, 93], radius: 4.5, keys: "ubBy", lean: 0.08, boughs: 0 });
  drawTree(panel, { foot: [188, 110], radius: 9, keys: "kubB", lean: -0.05 });
  drawFoliage(panel, "196,36 170,32 138,32", 15, "fgG");
  drawFoliage(panel, "196,14 165,16 132,12", 16, "fgGe");
  drawFoliage(panel, "196,-2 150,-4 118,-2", 12, "gGeE");
  drawFence(panel, [-2, 112], [44, 116], 1.15);
  castShadow(panel, [71, 112], 11);
  castShadow(panel, [103, 112], 13);
  drawChild(panel, PIP, { at: [72, 112], pose: TOWED, mood: "happy", light: FROM_RIGHT });
  drawChild(panel, WREN, {
    at: [106, 112],
    pose: SKIPPING,
    mood: "happy",
    nod: -8,
    light: FROM_RIGHT,
  });
  drawFoliage(panel, "-4,126 24,126 54,132", 10, "fgG", 1);
  drawFlowers(panel, [2, 118], [48, 8], "qwRqwq");
  drawFlowers(panel, [124, 114], [40, 10], "wYww");
  drawFern(panel, { at: [176, 132], scale: 1.3 }, "pine");
  drawFireflies(
    panel,
    "127,76 134,68 141,73 151,66 157,72 163,62 168,68 172,78 154,54 178,58 165,82",
    SUNLIGHT,
  );
  return panel;
}
