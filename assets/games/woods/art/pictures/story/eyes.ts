/** Dusk. Two pale eyes open behind the children, and only Pip has turned to look. */

import { type Bitmap, createBitmap } from "../../../../../../tools/art/bitmap.ts";
import { DUSKLIGHT, drawSky, glow, MOONLIGHT } from "../../../../../art/pictures/drawing/light.ts";
import { draw, FROM_RIGHT } from "../../../../../art/pictures/drawing/paint.ts";
import { join, PAGE, readPoints } from "../../../../../art/pictures/drawing/pen.ts";
import { drawChild, PIP, WREN } from "../cast/children.ts";
import { antlers, drawEyes } from "../cast/fear.ts";
import { STANDING } from "../cast/poses.ts";
import { drawFoliage, drawGrove, drawTree } from "../scenery/trees.ts";
import { drawFern, drawGround } from "../scenery/undergrowth.ts";

const SHAGGY =
  "54,39 70,39 77,47 75,49 84,58 80,59 90,72 85,71 94,106 12,106 20,70 15,70 27,56 23,55 33,45 31,43 40,37";

export function drawEyesOpening(): Bitmap {
  const panel = createBitmap(192, 128);
  drawSky(panel, [172, 72], [190, 110], "QqqPPppn");
  drawGrove(panel, 84, 15, 1.6, "P");
  drawGrove(panel, 94, 29, 3, "p");
  drawFoliage(panel, "90,4 140,8 196,6", 13, "p");
  draw(panel, PAGE.blob("-10,0 80,0 100,50 98,110 -10,110"), "night");
  const lurking = { at: [54, 56], scale: 1.45, tilt: 5 } as const;
  glow(panel, [62, 44], [66, 70], DUSKLIGHT, 1.45);
  for (const x of [22, 38, 70, 86])
    drawTree(panel, { foot: [x, 100], radius: 2.4, keys: "n", boughs: 0 });
  draw(panel, join(antlers(lurking), PAGE.corners(SHAGGY)), "ink");
  for (const [x, y] of readPoints("42,54 66,56")) glow(panel, [x, y], [14, 10], MOONLIGHT, 3.4);
  drawEyes(panel, { ...lurking, scale: 1.9 }, "cCii");
  drawGround(panel, "-4,100 80,104 196,102", "knnp");
  drawTree(panel, { foot: [6, 116], radius: 9, boughs: 0, keys: "kknp", lean: -0.06, side: 1 });
  drawTree(panel, { foot: [98, 108], boughs: 0, radius: 5.5, keys: "knnP", lean: 0.04, side: 1 });
  drawTree(panel, { foot: [124, 104], radius: 3.5, keys: "np", side: 1, boughs: 1, lean: 0.06 });
  drawFoliage(panel, "-4,2 50,-8 120,-2", 13, "kn", 1);
  drawFoliage(panel, "24,104 56,98 86,106", 11, "knp", 1);
  drawChild(panel, WREN, {
    at: [162, 140],
    scale: 2,
    pose: { ...STANDING, nearArm: "-6,-16 -11,-14", scarf: "-3,0 -4,5 -5,9" },
    mood: "happy",
    light: FROM_RIGHT,
  });
  drawChild(panel, PIP, {
    at: [122, 140],
    scale: 2,
    pose: {
      ...STANDING,
      farArm: "8,-17 14,-19",
      nearArm: "-8,-19 -11,-26",
      scarf: "-3,0 -5,6 -7,10",
    },
    mood: "afraid",
    lookingBack: true,
    nod: -10,
    light: FROM_RIGHT,
  });
  drawFern(panel, { at: [50, 136], scale: 1.4 }, "ink");
  return panel;
}
