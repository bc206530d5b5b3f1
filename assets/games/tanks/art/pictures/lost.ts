/**
 * The banner for a defeat: a smoking wreck and a torn flag by a breached wall, in the rain. The
 * eagle is out of the picture, as it may have fallen or not.
 */

import {
  type Bitmap,
  createBitmap,
  getPixel,
  paint,
  stamp,
} from "../../../../../tools/art/bitmap.ts";
import {
  ellipse,
  everywhere,
  fill,
  rectangle,
  stroke,
  union,
} from "../../../../../tools/art/shapes/figures.ts";
import { drawModel } from "../../../../../tools/art/shapes/models.ts";
import { noise, random } from "../../../../../tools/art/shapes/noise.ts";
import { gradient, ramp } from "../../../../../tools/art/shapes/ramps.ts";
import {
  billow,
  drawOutlined,
  emboss,
  type Puff,
  tint,
} from "../../../../../tools/art/shapes/shading.ts";
import { drawLooseBrick, drawWall, type Masonry } from "./bricks.ts";
import { drawFlag } from "./eagle.ts";
import { sprite } from "./sprites.ts";
import { BURNT, tank } from "./tank.ts";

const WALL = [".....##", ".....##", "..#..##", ".##.###", "..#..##", ".######", "#######"];
const MASONRY: Masonry = { course: 4, bricks: ["mrB", "rrB", "ubB"], mortar: "ink" };
const WET_CLAY = ramp("kmmmrrBB");
const SMOKE: Puff[] = [
  [66, 1, 11],
  [52, 5, 9],
  [43, 10, 7],
  [36, 15, 5.5],
  [32, 21, 4],
  [30, 26, 3],
];

export function drawTanksLost(): Bitmap {
  const banner = createBitmap(160, 56);
  drawStorm(banner);
  drawRuin(banner);
  drawWreck(banner);
  drawRain(banner);
  return banner;
}

function drawStorm(banner: Bitmap): void {
  const lightAt = (x: number, y: number) =>
    y / 50 + noise(x / 22, y / 4) * 0.3 - Math.abs(x - 90) / 330;
  fill(banner, everywhere, gradient(ramp("ndst"), lightAt, 0.12));
  fill(banner, (x, y) => y > 39 - noise(x / 13, 2) * 8, "slate");
  fill(
    banner,
    (x, y) => y > 42 - noise(x / 9, 6) * 2,
    gradient(ramp("nnk"), (x, y) => (y - 42) / 18 + noise(x / 7, y) * 0.3, 0),
  );
  for (const [x, y, reach] of [
    [66, 52, 15],
    [128, 53, 11],
    [10, 53, 8],
  ] as const) {
    fill(banner, ellipse(x, y, reach, 1.8), "slate");
    fill(banner, rectangle(x - reach / 2, y - 1, reach, 1), "stone");
  }
}

function drawRuin(banner: Bitmap): void {
  drawWall(banner, [104, 20], WALL, MASONRY);
  drawColours(banner);
  for (const at of [
    [74, 47],
    [83, 49],
    [103, 48],
    [94, 50],
    [112, 50],
    [146, 51],
  ] as const) {
    drawLooseBrick(banner, at, 0.85, WET_CLAY);
  }
}

/** The gold tank's flag, at half mast and shot to ribbons. It is plain, so as to be no country's. */
function drawColours(banner: Bitmap): void {
  const flag = createBitmap(banner.width, banner.height);
  drawFlag(flag, [83, 16], -30, 14, "Booy");
  const isLeft = (x: number, y: number) => x < 97 + random(Math.floor(y / 2), 4) * 14;
  const torn = paint(flag.width, flag.height, (x, y) => (isLeft(x, y) ? getPixel(flag, x, y) : 0));
  drawOutlined(banner, "ink", (layer) => {
    stamp(layer, torn, 0, 0);
    emboss(layer, union(rectangle(81, 6, 2, 44), ellipse(82, 5, 2)), "stl");
  });
}

function drawWreck(banner: Bitmap): void {
  billow(banner, SMOKE, ramp("kknd"));
  stamp(banner, sprite("flames"), 23, 14);
  drawModel(banner, tank(BURNT, -9), { at: [31, 51], scale: 0.76, turn: 14, tilt: 10, roll: -5 });
}

function drawRain(banner: Bitmap): void {
  const drops = createBitmap(banner.width, banner.height);
  for (let index = 0; index < 80; index++) {
    const x = index * 2.1;
    const y = random(index, 9) * 56 - 4;
    fill(drops, stroke([x, y], [x - 2, y + 5], 0.45), tint(banner, "kndst", "dsstl"));
  }
  stamp(banner, drops, 0, 0);
}
