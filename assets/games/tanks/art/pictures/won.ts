/** The banner for a victory: the eagle aloft at sunrise, between both tanks and their flags. */

import { type Bitmap, createBitmap, stamp } from "../../../../../tools/art/bitmap.ts";
import {
  ellipse,
  everywhere,
  type Figure,
  fill,
  rectangle,
  union,
} from "../../../../../tools/art/shapes/figures.ts";
import { drawModel, type Pose, project } from "../../../../../tools/art/shapes/models.ts";
import { noise, random } from "../../../../../tools/art/shapes/noise.ts";
import { gradient, ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { drawOutlined, emboss, type Puff, tint } from "../../../../../tools/art/shapes/shading.ts";
import { drawWall } from "./bricks.ts";
import { drawEagle, drawFlag } from "./eagle.ts";
import { stampCentred } from "./sprites.ts";
import { BLUE, GOLD, TURRET_SIDE, tank } from "./tank.ts";

/** The left bank; the right one mirrors it. */
const CLOUDS: Puff[] = [
  [0, 26, 7],
  [9, 29, 5],
  [17, 32, 6],
  [27, 35, 5],
  [37, 38, 5],
  [46, 41, 4],
];

const LEFT_TANK: Pose = { at: [36, 52], scale: 0.75, turn: 164, tilt: 9 };
const RIGHT_TANK: Pose = { ...LEFT_TANK, at: [125, 52], turn: 16 };

export function drawTanksWon(): Bitmap {
  const banner = createBitmap(160, 56);
  drawSunrise(banner);
  drawMeadow(banner);
  drawOutlined(banner, "wine", (pole) => emboss(pole, rectangle(79, 28, 3, 14), "stl"));
  drawWall(banner, [64, 41], [".##.", "###.", "####"], {
    course: 4,
    bricks: ["RRo", "rRo"],
    mortar: "wine",
  });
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
  fill(banner, everywhere, gradient(ramp("CCCiiYY"), glowAt, 0.15));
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
    drawFlag(flags, [49, 7], 18, 9, "oyyY");
    drawFlag(flags, [112, 7], -18, 9, "cCii");
    for (const x of [49, 111]) fill(flags, rectangle(x, 5, 1, 35), "white");
  });
  for (const x of [37, 126]) fill(banner, ellipse(x, 52, 25, 3), tint(banner, "EeGg", "ggff"));
  drawModel(banner, tank(GOLD, 24), LEFT_TANK);
  drawModel(banner, tank(BLUE, 24), RIGHT_TANK);
  const [x, y, z] = TURRET_SIDE;
  stampCentred(banner, "badge-small", project([x, y, -z], LEFT_TANK));
  stampCentred(banner, "badge-small", project(TURRET_SIDE, RIGHT_TANK));
}

function drawConfetti(banner: Bitmap): void {
  for (let index = 0; index < 26; index++) {
    const x = Math.floor(3 + index * 6.1);
    if (Math.abs(x - 80) < 52) continue;
    const scrap = rectangle(
      x,
      Math.floor(random(index, 5) * 20) + 1,
      1 + (index % 2),
      2 - (index % 2),
    );
    fill(banner, scrap, "wYR"[index % 3] ?? "w");
  }
}
