/** Key art: Pip makes off with a chilli, just ahead of the keepers. All that matters is in rows 16 to 111. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import { gradient, ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { castShadow, drawSky } from "../../../../art/pictures/drawing/light.ts";
import { draw, FROM_LEFT, model } from "../../../../art/pictures/drawing/paint.ts";
import { createPen, PAGE, readPoints } from "../../../../art/pictures/drawing/pen.ts";
import { drawFox, drawOwl, drawToad, drawWeasel } from "./cast/keepers.ts";
import { drawPip } from "./cast/pip.ts";
import { drawChilli, drawSeed } from "./cast/things.ts";
import { drawLeaves, drawMoon, drawRoses, drawShed, drawStars } from "./garden.ts";

function drawGarden(cover: Bitmap): void {
  drawSky(cover, [68, 32], [150, 84], "qPPpppnn");
  drawStars(cover, 30, 44);
  drawMoon(cover, { at: [68, 29], scale: 1.2 });
  drawShed(cover, { at: [128, 47], scale: 0.9 });
  drawLeaves(cover, PAGE.corners("-4,48 40,49 40,56 112,56 112,47 196,45 196,80 -4,80"), "nffg", 3);
  drawWeasel(cover, { at: [172, 32], mirrored: true, tilt: 10 });
  drawLeaves(cover, PAGE.corners("-4,62 100,66 150,56 196,52 196,92 -4,92"), "kfgGe", 4);
  drawRoses(cover, "186,61 173,66");
  const lamplight = (x: number, y: number) => 1 - Math.hypot((x - 120) / 150, (y - 108) / 40);
  draw(cover, PAGE.corners("0,91 192,89 192,128 0,128"), gradient(ramp("nubBa"), lamplight, 0.3));
  for (const [x, y] of readPoints("20,104 64,113 78,99 150,118 100,121 168,99")) {
    draw(cover, PAGE.oval(x, y, 3, 1), "bark");
  }
}

function drawFlame(cover: Bitmap): void {
  const flame = "0,16 -11,10 -14,-2 -11,-12 -7,-7 -6,-17 1,-27 3,-16 8,-13 11,-19 15,-5 12,9";
  for (const [scale, keys] of [
    [1, "mRRo"],
    [0.84, ".yyy"],
    [0.68, ".YYw"],
  ] as const) {
    model(
      cover,
      createPen({ at: [150, 72], scale: scale * 1.1, tilt: 6 }).blob(flame),
      keys,
      FROM_LEFT,
      1,
    );
  }
}

export function drawMuncherCover(): Bitmap {
  const cover = createBitmap(192, 128);
  drawGarden(cover);
  drawOwl(cover, { at: [66, 29], scale: 0.85, tilt: 8 });
  castShadow(cover, [36, 108], 24);
  drawFox(cover, { at: [42, 66], scale: 0.95 });
  castShadow(cover, [110, 113], 26);
  drawFlame(cover);
  drawPip(cover, { at: [108, 109], tilt: 4 }, "greedy");
  drawChilli(cover, { at: [150, 71], scale: 1, tilt: 10 });
  for (const [index, at] of readPoints("143,106 156,109 170,114").entries()) {
    drawSeed(cover, { at, scale: 0.9 + index * 0.12, tilt: index * 30 - 20 });
  }
  drawToad(cover, { at: [178, 90], scale: 0.8, mirrored: true });
  drawLeaves(cover, PAGE.blob("-10,112 14,114 40,124 60,134 -10,140"), "kffg", 4);
  return cover;
}
