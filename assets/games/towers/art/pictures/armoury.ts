/** The armoury's banner: a forge, and the towers that it makes. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { everywhere, fill } from "../../../../../tools/art/shapes/figures.ts";
import { random } from "../../../../../tools/art/shapes/noise.ts";
import { EMBERS, glow } from "../../../../art/pictures/drawing/light.ts";
import { dot, draw, FROM_LEFT, model } from "../../../../art/pictures/drawing/paint.ts";
import { createPen, join, PAGE, readPoints } from "../../../../art/pictures/drawing/pen.ts";
import {
  BRASS,
  IRON,
  LYING,
  round,
  STEEL,
  TIMBER,
  UPRIGHT,
} from "../../../../art/pictures/drawing/rounding.ts";
import { drawRepeaterTower } from "./cast/towers.ts";
import { standAt } from "./kingdom/land.ts";
import { block, gear } from "./kingdom/landmarks.ts";
import { drawFlash } from "./scenery/gunsmoke.ts";

function brickAt(x: number, y: number): number {
  const along = x + (Math.floor(y / 5) % 2) * 5;
  return colour(
    y % 5 === 0 || along % 10 === 0
      ? "k"
      : random(Math.floor(along / 10), Math.floor(y / 5)) < 0.3
        ? "d"
        : "n",
  );
}

function drawHearth(banner: Bitmap): void {
  const pen = createPen({ at: [24, 36] });
  glow(banner, [24, 28], [50, 34], EMBERS, 2.4);
  model(banner, pen.corners("-17,0 -17,-22 -8,-30 -8,-38 8,-38 8,-30 17,-22 17,0"), "kdst");
  model(banner, join(pen.oval(0, -14, 11, 9), block(pen, -11, -14, 22, 11)), "kmrm", FROM_LEFT, 3);
  drawFlash(banner, { at: [24, 32], scale: 0.72, tilt: -90 });
  round(banner, block(pen, -13, -4, 26, 3), IRON, LYING);
}

function drawAnvil(banner: Bitmap): void {
  const pen = createPen({ at: [74, 37] });
  glow(banner, [76, 17], [24, 16], EMBERS, 2);
  round(banner, block(pen, -9, -5, 18, 5), TIMBER, UPRIGHT);
  const anvil = pen.corners("-21,-17 14,-17 14,-13 5,-11 5,-8 9,-5 -9,-5 -5,-8 -5,-11 -13,-12");
  model(banner, anvil, "kstw");
  round(banner, pen.line("-8,-20 8,-19.5", 2.6, 1.8), BRASS, LYING);
  const hammer = createPen({ at: [80, 8], tilt: -20 });
  round(banner, hammer.line("0,0 18,0", 1.1), TIMBER, LYING);
  round(banner, block(hammer, -3.5, -5, 7, 10), STEEL, UPRIGHT);
  for (const spark of readPoints("64,11 68,7 60,14 71,12 88,15 92,12 66,3"))
    dot(banner, spark, "lemon");
}

export function drawArmoury(): Bitmap {
  const banner = createBitmap(160, 40);
  fill(banner, everywhere, brickAt);
  draw(banner, block(PAGE, 0, 35, 160, 5), "peat");
  drawHearth(banner);
  drawAnvil(banner);
  standAt(banner, [gear(6), "108,18"], [gear(4, STEEL), "116,24"]);
  for (const [x, y] of readPoints("103,35 110,35 106.5,30"))
    round(banner, PAGE.oval(x, y, 3.2), IRON);
  drawRepeaterTower(banner, { at: [142, 38], mirrored: true });
  return banner;
}
