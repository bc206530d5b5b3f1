/** The banner for a victory: the eagle aloft at sunrise, between both tanks and their flags. */

import { type Bitmap, createBitmap, stamp } from "../../../../tools/art/bitmap.ts";
import {
  ellipse,
  everywhere,
  fill,
  layerFor,
  rectangle,
} from "../../../../tools/art/shapes/figures.ts";
import { drawModel } from "../../../../tools/art/shapes/models.ts";
import { noise, random } from "../../../../tools/art/shapes/noise.ts";
import { gradient, ramp } from "../../../../tools/art/shapes/ramps.ts";
import { billow, emboss, outline, type Puff, tint } from "../../../../tools/art/shapes/shading.ts";
import { wall } from "./bricks.ts";
import { drawEagle, drawFlag } from "./eagle.ts";
import { BLUE, GOLD, tank } from "./tank.ts";

const CLOUDS: Puff[] = [
  [2, 30, 9],
  [14, 33, 7],
  [25, 36, 6],
  [36, 39, 5],
  [158, 28, 9],
  [146, 32, 7],
  [135, 36, 6],
  [124, 39, 5],
];

export function drawTanksWon(): Bitmap {
  const banner = createBitmap(160, 56);
  drawSunrise(banner);
  drawMeadow(banner);
  emboss(banner, rectangle(79, 28, 3, 14), "rry");
  drawModel(
    banner,
    wall(["#.#", "###", "###"].map((row, index) => (index === 1 ? row.slice(1) : row))),
    { at: [73, 51], scale: 1, tilt: 12 },
  );
  stamp(banner, drawEagle(), 56, 2);
  drawGuard(banner);
  drawConfetti(banner);
  return banner;
}

function drawSunrise(banner: Bitmap): void {
  const glowAt = (x: number, y: number) => {
    const ray = Math.cos(Math.atan2(y - 42, x - 80) * 18) > 0 ? 0.09 : 0;
    return 0.98 + ray - Math.hypot((x - 80) * 0.42, y - 44) / 52;
  };
  fill(banner, everywhere, gradient(ramp("cCCiQYY"), glowAt, 0.4));
  fill(banner, ellipse(80.5, 42, 14), "white");
  billow(banner, CLOUDS, ramp("qQQw"));
}

function drawMeadow(banner: Bitmap): void {
  fill(banner, (x, y) => y > 44 - Math.abs(x - 80) / 12 - noise(x / 8, 3) * 4, "blue");
  const crest = (x: number) => 43 + ((x - 80) / 60) ** 2;
  const lightAt = (x: number, y: number) => 0.95 - (y - crest(x)) / 16 - noise(x / 6, y) * 0.25;
  fill(banner, (x, y) => y > crest(x), gradient(ramp("fgGeE"), lightAt, 0.2));
}

function drawGuard(banner: Bitmap): void {
  const flags = layerFor(banner);
  drawFlag(flags, [20, 10], 17, 8, "oyY");
  drawFlag(flags, [141, 10], -17, 8, "cCi");
  for (const x of [20, 140]) fill(flags, rectangle(x, 8, 1, 32), "white");
  stamp(banner, outline(flags, "navy"), 0, 0);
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
