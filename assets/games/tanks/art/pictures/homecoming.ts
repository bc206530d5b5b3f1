/** The ending's last picture: both tanks home by the eagle, under fireworks. */

import { type Bitmap, createBitmap, stamp } from "../../../../../tools/art/bitmap.ts";
import {
  ellipse,
  everywhere,
  fill,
  type Point,
  rectangle,
  stroke,
} from "../../../../../tools/art/shapes/figures.ts";
import { drawModel, type Pose, project } from "../../../../../tools/art/shapes/models.ts";
import { noise, random } from "../../../../../tools/art/shapes/noise.ts";
import { gradient, ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { drawOutlined, emboss, tint } from "../../../../../tools/art/shapes/shading.ts";
import { swing } from "../../../../../tools/art/shapes/solids.ts";
import { drawWall } from "./bricks.ts";
import { drawForeground } from "./dusk.ts";
import { drawEagle, drawFlag } from "./eagle.ts";
import { stampCentred } from "./sprites.ts";
import { BLUE, GOLD, HATCH, TURRET_SIDE, tank } from "./tank.ts";

const LEFT_TANK: Pose = { at: [42, 112], scale: 1, turn: 160, tilt: 11 };
const RIGHT_TANK: Pose = { ...LEFT_TANK, at: [151, 112], turn: 20 };
const WALL = ["..#..", ".##..", ".###.", "####.", "#####"];

/** The middle and reach of each, then its colours from the inside out. */
const FIREWORKS = [
  [[34, 30], 25, "oyY"],
  [[158, 27], 23, "cCi"],
  [[76, 13], 12, "Pqw"],
  [[119, 12], 10, "GeE"],
  [[181, 58], 9, "rRo"],
  [[8, 62], 8, "Pqw"],
] as const;

export function drawHomecoming(): Bitmap {
  const picture = createBitmap(192, 128);
  drawNight(picture);
  for (const [at, reach, keys] of FIREWORKS) drawFirework(picture, at, reach, keys);
  drawStandard(picture);
  drawGuard(picture);
  drawForeground(picture);
  return picture;
}

function drawNight(picture: Bitmap): void {
  const glowAt = (x: number, y: number) =>
    0.95 - Math.hypot((x - 96) * 0.35, y - 88) / 84 + noise(x / 30, y / 2) * 0.06;
  fill(picture, everywhere, gradient(ramp("knnppPq"), glowAt, 0.2));
  for (let index = 0; index < 40; index++) {
    const star = rectangle(Math.floor(index * 4.8), Math.floor(random(index, 7) * 60), 1, 1);
    fill(picture, star, tint(picture, "knp", index % 4 ? "stP" : "wwQ"));
  }
  fill(picture, (x, y) => y > 90 - Math.abs(x - 96) / 7 - noise(x / 10, 3) * 8, "navy");
  const crest = (x: number) => 92 + ((x - 96) / 50) ** 2;
  const lightAt = (x: number, y: number) =>
    1 - Math.hypot((x - 96) * 0.2, y - 98) / 32 - noise(x / 6, y) * 0.25;
  fill(picture, (x, y) => y > crest(x), gradient(ramp("nfgGe"), lightAt, 0.2));
}

function drawFirework(picture: Bitmap, [x, y]: Point, reach: number, keys: string): void {
  const rays = reach > 15 ? 18 : 10;
  for (let ray = 0; ray < rays; ray++) {
    const along = (share: number): Point => {
      const distance = share * reach * (ray % 2 ? 0.75 : 1);
      const [across, down] = swing(distance, 0, (ray * 360) / rays + 7);
      return [x + across, y + down + (share * share * reach) / 8];
    };
    [...keys].forEach((key, part) => {
      fill(picture, stroke(along(0.28 + part * 0.24), along(0.5 + part * 0.24), 0.55), key);
    });
  }
  fill(picture, ellipse(x, y, 1.5), "white");
}

function drawStandard(picture: Bitmap): void {
  drawOutlined(picture, "wine", (standard) => {
    drawFlag(standard, [97, 58], -22, 9, "rRRo");
    emboss(standard, rectangle(95, 52, 3, 34), "stl");
  });
  drawWall(picture, [71, 80], WALL, { course: 5, bricks: ["RRo", "rRo"], mortar: "wine" });
  stamp(picture, drawEagle(), 71, 27);
}

function drawGuard(picture: Bitmap): void {
  for (const x of [42, 151]) fill(picture, ellipse(x, 113, 34, 4), tint(picture, "eGgf", "gffn"));
  drawModel(picture, tank(GOLD, 40), LEFT_TANK);
  drawModel(picture, tank(BLUE, 40), RIGHT_TANK);
  const [x, y, z] = TURRET_SIDE;
  stampCentred(picture, "badge-small", project([x, y, -z], LEFT_TANK));
  stampCentred(picture, "badge-small", project(TURRET_SIDE, RIGHT_TANK));
  const [hatchX, hatchY] = project(HATCH, LEFT_TANK);
  drawOutlined(picture, "ink", (layer) => stampCentred(layer, "commander", [hatchX, hatchY - 5]));
}
