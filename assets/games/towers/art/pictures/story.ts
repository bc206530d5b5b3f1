/** The two panels that end the campaign. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import type { Point } from "../../../../../tools/art/shapes/figures.ts";
import { draw, model } from "../../../../art/pictures/drawing/paint.ts";
import { createPen, PAGE } from "../../../../art/pictures/drawing/pen.ts";
import { STEEL } from "../../../../art/pictures/drawing/rounding.ts";
import { clockmaker } from "../atlas/army/clockmaker.ts";
import { drawBunting } from "./banners.ts";
import { drawKey } from "./cast/key.ts";
import { drawBallistaTower, drawCannonTower, drawRepeaterTower } from "./cast/towers.ts";
import { drawSoldier, drawTortoise } from "./cast/troops.ts";
import { drawFallen } from "./endings.ts";
import { inked, PROPS, standAt } from "./kingdom/land.ts";
import { gear } from "./kingdom/landmarks.ts";
import { gatePost, greatClock } from "./kingdom/works.ts";
import { drawCastle } from "./scenery/castle.ts";
import { drawCloud, drawFlowers, drawHill, drawSky, drawTree } from "./scenery/country.ts";
import { drawPennant } from "./scenery/pennant.ts";

export function drawLastTick(): Bitmap {
  const panel = createBitmap(192, 128);
  drawSky(panel, "wYYQQiiCC", [66, 94], 116);
  drawCloud(panel, { at: [52, 24] }, ".Qww");
  drawCloud(panel, { at: [176, 20], scale: 0.7 }, ".Qww");
  drawHill(panel, "-4,90 50,96 110,92 196,86", "Pp", 14);
  drawHill(panel, "-4,104 60,103 130,101 196,104", "tssdd", 26);
  drawPennant(panel, { at: [162, 74] }, 20, "vccC");
  standAt(panel, [greatClock(), "122,110"], [gatePost(), "162,108"]);
  drawCannonTower(panel, { at: [18, 122], scale: 0.85 });
  drawFallen(panel, clockmaker("down", 0), [76, 124], "ndst");
  standAt(panel, [gear(10), "176,126"], [gear(6, STEEL), "110,127 156,122"]);
  drawKey(panel, { at: [126, 121], tilt: -20 });
  standAt(panel, [PROPS.frames("gull"), "70,46 80,40 160,38"]);
  return panel;
}

function drawFirework(panel: Bitmap, at: Point, radius: number, name: string): void {
  for (let tilt = 0; tilt < 360; tilt += 30) {
    const pen = createPen({ at, tilt });
    draw(panel, pen.line(`0,${radius * 0.35} 0,${radius * 0.75}`), name);
    draw(panel, pen.oval(0, radius, 1), "white");
  }
}

export function drawHoliday(): Bitmap {
  const panel = createBitmap(192, 128);
  drawSky(panel, "yQqPpvv", [96, 92], 104);
  drawFirework(panel, [42, 34], 17, "gold");
  drawFirework(panel, [150, 28], 14, "pink");
  drawFirework(panel, [136, 56], 8, "frost");
  drawFirework(panel, [70, 16], 8, "lime");
  drawBunting(panel, "-2,6 26,9 54,-1");
  drawBunting(panel, "138,-2 166,8 196,5");
  drawHill(panel, "-4,80 40,84 150,84 196,78", "g", 8);
  standAt(panel, [inked("windmill", "peat"), "40,86"], [inked("cottage", "peat"), "148,88 56,88"]);
  drawHill(panel, "-4,94 50,91 96,86 140,91 196,94", "eGGG", 30);
  const road = PAGE.blob("90,91 102,91 112,102 150,106 204,108 204,124 130,123 84,116 82,102");
  model(panel, road, ".BaA", [0, -1], 2);
  drawCastle(panel, { at: [96, 92], scale: 1.55 });
  drawBallistaTower(panel, { at: [176, 100], scale: 0.8, mirrored: true });
  drawRepeaterTower(panel, { at: [18, 112] });
  drawTree(panel, { at: [48, 108] }, "PqQw");
  for (const [index, x] of [104, 128].entries()) {
    drawSoldier(panel, [x, 114 + index * 4], index === 0 ? 0 : 1);
  }
  drawTortoise(panel, { at: [170, 122], scale: 0.9 });
  drawFlowers(panel, "10,120 34,122 58,116 72,123");
  return panel;
}
