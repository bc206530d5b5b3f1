/** Close: Wren has turned round. She lifts the lantern, and Fear draws back from it. */

import { type Bitmap, createBitmap } from "../../../../../../tools/art/bitmap.ts";
import { fill, type Point } from "../../../../../../tools/art/shapes/figures.ts";
import { drawSky, EMBERS, lit } from "../../../../../art/pictures/drawing/light.ts";
import { draw, FROM_RIGHT, model } from "../../../../../art/pictures/drawing/paint.ts";
import { createPen } from "../../../../../art/pictures/drawing/pen.ts";
import { type Acting, drawChild, farHand, PIP, WREN } from "../cast/children.ts";
import { drawFear, drawPall } from "../cast/fear.ts";
import { STANDING } from "../cast/poses.ts";
import { drawFireflies, drawLantern, lanternCentre } from "../scenery/lights.ts";

const DEFIANT: Acting = {
  at: [54, 156],
  scale: 3,
  pose: {
    ...STANDING,
    nearArm: "-7,-17 -9,-11",
    farArm: "12.5,-26 20,-36",
    scarf: "-3,0 -10,-2 -15,-7 -21,-8",
  },
  mood: "brave",
  nod: -4,
  light: FROM_RIGHT,
};

export function drawStandingFirm(): Bitmap {
  const panel = createBitmap(192, 128);
  const [handX, handY] = farHand(WREN, DEFIANT);
  const lantern = [handX + 4, handY + 2] as const;
  const [x, y] = lanternCentre(lantern, 2.7);
  drawSky(panel, [x, y], [124, 118], "YYyoRrrmmnk");
  const rays = (column: number, row: number) =>
    Math.sin(Math.atan2(row - y, column - x) * 11) > 0.55;
  fill(
    panel,
    rays,
    lit(panel, EMBERS, (column, row) => 1.6 - Math.hypot(column - x, row - y) / 80),
  );
  drawFear(panel, { at: [170, 36], scale: 0.95, tilt: -4 }, "o", "flinching");
  drawPall(panel, "196,120 160,122 128,128", 9);
  drawChild(panel, WREN, DEFIANT);
  drawLantern(panel, lantern, 2.7);
  drawFist(panel, [handX + 2, handY]);
  drawChild(panel, PIP, {
    at: [17, 158],
    scale: 2.2,
    pose: { ...STANDING, farArm: "7,-20 11,-22" },
    mood: "wondering",
    nod: -8,
    light: FROM_RIGHT,
  });
  drawFireflies(panel, "124,34 100,16 104,108 108,40 126,104 114,12 90,26", EMBERS);
  return panel;
}

function drawFist(panel: Bitmap, at: Point): void {
  const pen = createPen({ at });
  model(panel, pen.blob("-6,-3 -1,-6 6,-5 7,2 3,5 -5,4"), "roQQ", [0, 1], 1);
  for (const finger of ["0,0 0,4", "3.5,-1 3.5,4", "-5,-1 -1,-2"])
    draw(panel, pen.line(finger), "red");
}
