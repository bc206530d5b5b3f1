/** Dawn. They come out of the woods above the cottage, and the owl flies ahead. */

import { type Bitmap, createBitmap } from "../../../../../../tools/art/bitmap.ts";
import { castShadow, drawSky } from "../../../../../art/pictures/drawing/light.ts";
import { draw, FROM_RIGHT, model } from "../../../../../art/pictures/drawing/paint.ts";
import { PAGE } from "../../../../../art/pictures/drawing/pen.ts";
import { drawChild, PIP, WREN } from "../cast/children.ts";
import { drawFlyingOwl } from "../cast/owl.ts";
import { RUNNING, SKIPPING } from "../cast/poses.ts";
import { drawCottage, drawFence } from "../scenery/cottage.ts";
import { drawFirs, drawFoliage, drawTree } from "../scenery/trees.ts";
import { drawFern, drawFlowers, drawGround, drawPath } from "../scenery/undergrowth.ts";

export function drawDawn(): Bitmap {
  const panel = createBitmap(192, 128);
  drawSky(panel, [112, 58], [150, 76], "wYYQQiii");
  draw(panel, PAGE.oval(112, 56, 11), "white");
  for (const cloud of ["140,10 162,8 186,10", "56,36 74,35 90,37"])
    model(panel, PAGE.line(cloud, 1.2, 3), ".Qww", [0, -1], 1);
  drawGround(panel, "-4,52 60,52 112,61 160,52 196,50", "ttl");
  drawFirs(panel, "-4,66 30,67 60,70 84,75 100,80", 13, "grass");
  drawGround(panel, "-4,70 70,70 130,67 196,64", "GeeEE");
  drawFoliage(panel, "196,66 186,58 176,66", 11, "gGe");
  drawPath(
    panel,
    PAGE.blob("143,84 153,84 142,94 116,100 110,116 80,134 10,134 60,114 92,98 124,90"),
    "aAY",
  );
  drawCottage(panel, { at: [157, 84], scale: 0.82, mirrored: true }, "open");
  drawFence(panel, [156, 98], [194, 100], 0.7);
  drawFlowers(panel, [116, 104], [70, 18], "wqwYwRwq");
  drawGround(panel, "-4,108 20,116 44,134", "fg");
  drawTree(panel, { foot: [28, 102], radius: 3.6, keys: "ubBa", side: 1, boughs: 0 });
  drawTree(panel, { foot: [6, 122], radius: 10, keys: "kubB", side: 1, boughs: 1 });
  drawFoliage(panel, "-4,34 20,28 40,20", 12, "fgG", 1);
  drawFoliage(panel, "-4,10 36,6 76,-3", 15, "fgGe", 1);
  castShadow(panel, [54, 123], 13);
  castShadow(panel, [84, 116], 10);
  drawChild(panel, PIP, {
    at: [88, 115],
    pose: { ...SKIPPING, farArm: "10,-24 17,-30" },
    mood: "joyful",
    lookingBack: true,
    light: FROM_RIGHT,
  });
  drawChild(panel, WREN, {
    at: [56, 123],
    scale: 1.05,
    pose: RUNNING,
    mood: "happy",
    light: FROM_RIGHT,
  });
  drawFlyingOwl(panel, { at: [112, 26], scale: 0.85, tilt: -8 });
  drawFern(panel, { at: [16, 136], scale: 1.2 }, "pine");
  drawFoliage(panel, "196,126 170,130 146,136", 10, "gGe");
  return panel;
}
