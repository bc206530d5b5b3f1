/** The banners that end a round: Pip on a heap of plunder, and Pip among the keepers. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import { fill, star } from "../../../../../tools/art/shapes/figures.ts";
import { random } from "../../../../../tools/art/shapes/noise.ts";
import { castShadow, drawSky } from "../../../../art/pictures/drawing/light.ts";
import { draw, model } from "../../../../art/pictures/drawing/paint.ts";
import { PAGE, readPoints } from "../../../../art/pictures/drawing/pen.ts";
import { drawFox, drawOwl, drawToad, drawWeasel } from "./cast/keepers.ts";
import { drawPip } from "./cast/pip.ts";
import { drawChilli, drawPot, drawSeed } from "./cast/things.ts";
import { drawLeaves, drawRoses, drawStars } from "./garden.ts";

const HEDGE = "-4,27 46,29 46,36 100,36 100,31 164,27 164,50 -4,50";
const PATH = "0,48 160,48 160,56 0,56";

export function drawMuncherWon(): Bitmap {
  const banner = createBitmap(160, 56);
  drawSky(banner, [80, 34], [100, 56], "wYQQqqPp");
  drawStars(banner, 20, 22);
  drawLeaves(banner, PAGE.corners(HEDGE), "fgGeE", 4);
  drawRoses(banner, "4,34 39,35 121,35 156,34");
  draw(banner, PAGE.corners(PATH), "bark");
  model(banner, PAGE.blob("42,58 58,48 80,44 102,48 118,58"), "uBaA");
  drawChilli(banner, { at: [105, 15], scale: 0.7, tilt: 15 });
  drawPip(banner, { at: [80, 47], scale: 0.68 }, "stuffed");
  for (let seed = 0; seed < 16; seed++) {
    const x = 48 + ((seed * 4.3) % 66);
    const y = 49 + Math.abs(x - 80) / 10 + (seed % 2) * 4;
    drawSeed(banner, { at: [x, y], scale: 0.7, tilt: random(seed) * 160 - 80 });
  }
  drawPot(banner, { at: [19, 42], scale: 0.9, tilt: -6 });
  drawPot(banner, { at: [141, 42], scale: 0.9, tilt: -6, mirrored: true });
  return banner;
}

export function drawMuncherLost(): Bitmap {
  const banner = createBitmap(160, 56);
  drawSky(banner, [80, 30], [100, 50], "Pppnn");
  drawStars(banner, 20, 26);
  drawWeasel(banner, { at: [110, 22], scale: 0.85, mirrored: true, tilt: 12 });
  drawLeaves(banner, PAGE.corners(HEDGE), "kffg", 4);
  draw(banner, PAGE.corners(PATH), "peat");
  drawOwl(banner, { at: [139, 12], scale: 0.55, tilt: -8 });
  drawFox(banner, { at: [33, 24], scale: 0.82, tilt: 6 });
  drawToad(banner, { at: [132, 42], scale: 0.8, mirrored: true });
  castShadow(banner, [82, 53], 22);
  drawPip(banner, { at: [80, 53], scale: 0.56, tilt: 6 }, "dazed");
  for (const at of readPoints("68,12 82,8 95,13")) {
    fill(banner, star(at, [4, 1.7, 4, 1.7, 4, 1.7, 4, 1.7, 4, 1.7]), "lemon");
  }
  for (const at of readPoints("54,52 104,52 113,53"))
    drawSeed(banner, { at, scale: 0.6, tilt: at[0] });
  return banner;
}
