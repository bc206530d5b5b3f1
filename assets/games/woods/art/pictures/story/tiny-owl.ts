/** The last smoke blows away, and all that is left is a tiny owl in Pip's hands. */

import { type Bitmap, createBitmap } from "../../../../../../tools/art/bitmap.ts";
import { DUSKLIGHT, drawSky } from "../../../../../art/pictures/drawing/light.ts";
import { draw, FROM_RIGHT, model } from "../../../../../art/pictures/drawing/paint.ts";
import { createPen, join, PAGE, readPoints } from "../../../../../art/pictures/drawing/pen.ts";
import { drawChild, PIP, WREN } from "../cast/children.ts";
import { drawPerchedOwl } from "../cast/owl.ts";
import { STANDING } from "../cast/poses.ts";
import { drawFireflies, drawStars } from "../scenery/lights.ts";
import { drawFirs, drawFoliage, drawTree } from "../scenery/trees.ts";

export function drawTinyOwl(): Bitmap {
  const panel = createBitmap(192, 128);
  drawSky(panel, [100, 92], [170, 116], "YYQqPPpnn");
  drawStars(panel, "pn");
  drawFirs(panel, "-4,112 50,118 100,122 150,118 196,112", 26, "violet");
  for (const x of [18, 176]) drawTree(panel, { foot: [x, 124], radius: 3, keys: "p" });
  drawTree(panel, { foot: [2, 132], radius: 8, keys: "nnpP", side: 1, boughs: 0 });
  drawTree(panel, { foot: [192, 132], radius: 7, keys: "nnpP", boughs: 0 });
  drawFoliage(panel, "-4,8 30,0 60,-6", 13, "knp", 1);
  drawFoliage(panel, "196,8 160,0 136,-6", 13, "knp");
  drawFoliage(panel, "-4,126 96,128 196,124", 12, "np");
  for (const wisp of ["100,56 105,47 99,37 104,27 114,22 117,14", "92,48 88,40 92,31 89,24"])
    draw(panel, join(PAGE.line(wisp), PAGE.line(readPoints(wisp).slice(1, -1), 0.6, 2)), "plum");
  drawChild(panel, WREN, {
    at: [152, 152],
    scale: 2.8,
    mirrored: true,
    pose: {
      ...STANDING,
      neck: [1.5, -23],
      farArm: "6,-16 9,-13",
      nearArm: "-4,-15 2,-15",
      scarf: "-3,0 -7,4 -9,10",
    },
    mood: "joyful",
    nod: 10,
  });
  drawChild(panel, PIP, {
    at: [52, 148],
    scale: 3.2,
    pose: { ...STANDING, farArm: "11,-17 21,-18.5", nearArm: "4,-14.5 16,-17" },
    mood: "happy",
    nod: 10,
    light: FROM_RIGHT,
  });
  drawPerchedOwl(panel, { at: [98, 80], scale: 1.8, tilt: -7 });
  const hands = createPen({ at: [97, 106] });
  model(panel, hands.blob("15,-7 14,1 6,6 -2,4 0,-1 9,-2"), "roQQ", [0, -1], 1);
  model(panel, hands.blob("-14,-6 -9,-2 2,-1 7,1 4,6 -7,7 -14,2"), "roQQ", [0, -1], 1);
  for (const finger of ["-2,2 5,2", "-3,4.5 3,4.5"]) draw(panel, hands.line(finger), "orange");
  drawFireflies(panel, "116,58 80,50 120,40 74,24 16,50 176,30", DUSKLIGHT);
  return panel;
}
