/** The banner for a victory: the eagle aloft at sunrise, between both tanks and their flags. */

import { type Bitmap, createBitmap, stamp } from "../../../../tools/art/bitmap.ts";
import {
  ellipse,
  everywhere,
  type Figure,
  fill,
  rectangle,
  union,
} from "../../../../tools/art/shapes/figures.ts";
import { drawModel } from "../../../../tools/art/shapes/models.ts";
import { noise, random } from "../../../../tools/art/shapes/noise.ts";
import { gradient, ramp } from "../../../../tools/art/shapes/ramps.ts";
import { drawOutlined, emboss, type Puff, tint } from "../../../../tools/art/shapes/shading.ts";
import { wall } from "./bricks.ts";
import { drawEagle, drawFlag } from "./eagle.ts";
import { BLUE, GOLD, tank } from "./tank.ts";

/** The left bank; the right one mirrors it. */
const CLOUDS: Puff[] = [
  [0, 26, 7],
  [9, 29, 5],
  [17, 32, 6],
  [27, 35, 5],
  [37, 38, 5],
  [46, 41, 4],
];

export function drawTanksWon(): Bitmap {
  const banner = createBitmap(160, 56);
  drawSunrise(banner);
  drawMeadow(banner);
  drawOutlined(banner, "wine", (pole) => emboss(pole, rectangle(79, 28, 3, 14), "oyY"));
  drawModel(banner, wall([".###.", "####.", "#####"]), { at: [68, 51], scale: 0.78, tilt: 14 });
  stamp(banner, drawEagle(), 55, 1);
  drawGuard(banner);
  drawConfetti(banner);
  return banner;
}

function drawSunrise(banner: Bitmap): void {
  const glowAt = (x: number, y: number) => {
    const ray = Math.cos(Math.atan2(y - 42, x - 80) * 18) > 0 ? 0.14 : 0;
    return 0.96 + ray - Math.hypot((x - 80) * 0.42, y - 44) / 52;
  };
  fill(banner, everywhere, gradient(ramp("cCCiiYY"), glowAt, 0.15));
  fill(banner, ellipse(80.5, 42, 14), "white");
  const bank = union(...CLOUDS.map((puff) => ellipse(...puff)), rectangle(0, 30, 20, 14));
  const banks: Figure = (x, y) => bank(Math.min(x, 160 - x), y);
  fill(banner, banks, "white");
  fill(banner, (x, y) => banks(x, y) && banks(x + 1, y - 3), "blush");
}

function drawMeadow(banner: Bitmap): void {
  fill(banner, (x, y) => y > 44 - Math.abs(x - 80) / 12 - noise(x / 8, 3) * 4, "blue");
  const crest = (x: number) => 43 + ((x - 80) / 60) ** 2;
  const lightAt = (x: number, y: number) => 0.95 - (y - crest(x)) / 16 - noise(x / 6, y) * 0.25;
  fill(banner, (x, y) => y > crest(x), gradient(ramp("fgGeE"), lightAt, 0.2));
}

function drawGuard(banner: Bitmap): void {
  drawOutlined(banner, "navy", (flags) => {
    drawFlag(flags, [19, 8], 18, 9, "oyyY");
    drawFlag(flags, [142, 8], -18, 9, "cCii");
    for (const x of [19, 141]) fill(flags, rectangle(x, 6, 1, 34), "white");
  });
  for (const x of [35, 129]) fill(banner, ellipse(x, 51, 23, 4), tint(banner, "EeGg", "ggff"));
  drawModel(banner, tank(GOLD, 26), { at: [33, 50], scale: 0.68, turn: 28, tilt: 12 });
  drawModel(banner, tank(BLUE, 26), { at: [128, 50], scale: 0.68, turn: 152, tilt: 12 });
}

function drawConfetti(banner: Bitmap): void {
  for (let index = 0; index < 26; index++) {
    const x = Math.floor(24 + index * 4.4);
    if (Math.abs(x - 80) < 26) continue;
    const scrap = rectangle(
      x,
      Math.floor(random(index, 5) * 20) + 1,
      1 + (index % 2),
      2 - (index % 2),
    );
    fill(banner, scrap, "wYR"[index % 3] ?? "w");
  }
}
