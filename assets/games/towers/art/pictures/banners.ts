/** The banners that end a round: the same castle on a holiday, and under the army's flags. */

import { type Bitmap, createBitmap, stamp } from "../../../../../tools/art/bitmap.ts";
import { random } from "../../../../../tools/art/shapes/noise.ts";
import { recolour } from "../../../../../tools/art/transforms.ts";
import { dot, draw, model } from "../../../../art/pictures/drawing/paint.ts";
import { createPen, PAGE, readPoints, smooth } from "../../../../art/pictures/drawing/pen.ts";
import { drawCrown, drawFurnace } from "./cast/furnace.ts";
import { drawRepeaterTower, drawRuin } from "./cast/towers.ts";
import { drawGyrocopter, drawSoldier } from "./cast/troops.ts";
import { drawCastle } from "./scenery/castle.ts";
import {
  drawCloud,
  drawFlowers,
  drawHill,
  drawShadow,
  drawSky,
  drawTree,
  drawVolcano,
} from "./scenery/country.ts";
import { drawSmoke } from "./scenery/gunsmoke.ts";
import { drawPennant } from "./scenery/pennant.ts";

export const PARTY = ["blue", "white", "gold", "pink"];

export function drawBunting(banner: Bitmap, cord: string): void {
  draw(banner, PAGE.line(cord), "navy");
  smooth(readPoints(cord)).forEach((at, index) => {
    const flag = createPen({ at }).corners("-2.6,0.5 2.6,0.5 0,6.5");
    draw(banner, flag, PARTY[index % PARTY.length] ?? "blue");
  });
}

/** Scatters flecks over the sky: confetti or embers. */
export function drawFlecks(banner: Bitmap, count: number, names: readonly string[]): void {
  for (let fleck = 0; fleck < count; fleck++) {
    const [x, y] = [random(fleck, 1) * banner.width, random(fleck, 2) * 38];
    const name = names[fleck % names.length] ?? "white";
    dot(banner, [x, y], name);
    dot(banner, [x + (fleck % 2), y + 1 - (fleck % 2)], name);
  }
}

export function drawTowersWon(): Bitmap {
  const banner = createBitmap(160, 56);
  drawSky(banner, "wYYiiiCC", [76, 44], 76);
  drawCloud(banner, { at: [38, 41], scale: 0.8 });
  drawFlecks(banner, 36, PARTY);
  drawBunting(banner, "-2,3 26,6 54,-1");
  drawBunting(banner, "128,-2 146,3 164,2");
  drawHill(banner, "-4,40 40,44 120,43 164,39", "G", 8);
  drawHill(banner, "-4,48 36,47 76,43 120,47 164,46", "Eee", 10);
  model(banner, PAGE.corners("73,47 79,47 88,58 66,58"), ".aAA");
  drawCastle(banner, { at: [76, 48] });
  drawTree(banner, { at: [47, 49], scale: 0.85 }, "PqQw");
  drawPennant(banner, { at: [9, 40], scale: 0.9 }, 26, "vccC");
  drawRepeaterTower(banner, { at: [19, 53], scale: 0.95 });
  drawShadow(banner, [136, 53], 24);
  drawPennant(banner, { at: [118, 22] }, 13, "slww");
  drawFurnace(banner, { at: [129, 64], scale: 0.68, tilt: 16 }, false);
  drawCrown(banner, { at: [104, 53], scale: 0.6, tilt: -18 });
  drawFlowers(banner, "38,51 58,52");
  return banner;
}

export function drawTowersLost(): Bitmap {
  const kingdom = createBitmap(160, 56);
  drawHill(kingdom, "-4,48 36,47 76,43 120,47 164,46", "bun", 12);
  drawRuin(kingdom, { at: [14, 53] });
  drawCastle(kingdom, { at: [60, 49] }, "krRR");

  const banner = createBitmap(160, 56);
  drawSky(banner, "YyoRrm", [66, 46], 64);
  drawSmoke(banner, "8,4,11 22,8,8 24,17,5 29,19,3.5", ".nnp");
  drawSmoke(banner, "158,2,9 148,5,5", ".nnp");
  drawFlecks(banner, 20, ["gold", "orange"]);
  drawVolcano(banner, { at: [30, 25], scale: 0.8 });
  drawHill(banner, "-4,38 20,41 40,36 90,45 130,40 164,36", "m", 8);
  stamp(banner, recolour(kingdom, "wltsCcv", "ltsdcvn"), 0, 0);
  drawFurnace(banner, { at: [134, 59], scale: 0.72 });
  drawSoldier(banner, [91, 54], 0);
  drawGyrocopter(banner, [88, 15]);
  return banner;
}
