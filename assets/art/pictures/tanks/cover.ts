/** Key art: the gold tank blasts a wall at dusk. All that matters lies between rows 16 and 108. */

import { type Bitmap, createBitmap, stamp } from "../../../../tools/art/bitmap.ts";
import { ellipse, fill, rectangle, stroke } from "../../../../tools/art/shapes/figures.ts";
import { drawModel, type Pose, project } from "../../../../tools/art/shapes/models.ts";
import { random } from "../../../../tools/art/shapes/noise.ts";
import { ramp } from "../../../../tools/art/shapes/ramps.ts";
import {
  billow,
  drawOutlined,
  emboss,
  type Puff,
  tint,
} from "../../../../tools/art/shapes/shading.ts";
import { swing } from "../../../../tools/art/shapes/solids.ts";
import { drawBlast, drawMuzzleFlash } from "./blast.ts";
import { drawLooseBrick, wall } from "./bricks.ts";
import { drawDusk, drawForeground } from "./dusk.ts";
import { drawEagle, drawFlag } from "./eagle.ts";
import { sprite } from "./sprites.ts";
import { BLUE, GOLD, muzzle, tank } from "./tank.ts";

const HERO: Pose = { at: [76, 102], scale: 1.36, turn: 30, tilt: 15, roll: 6 };
const HERO_ELEVATION = 3;
const PARTNER: Pose = { at: [21, 86], scale: 0.68, turn: 26, tilt: 12, roll: 4 };
const PARTNER_ELEVATION = 24;
const IMPACT = [167, 73] as const;

const WALL = [".....#", "....##", ".....#", "....##", "#....#", "#...##", "##.###", "######"];
const DUST: Puff[] = [
  [13, 100, 3],
  [21, 99, 4.5],
  [30, 99, 6],
  [25, 104, 4],
  [37, 104, 5],
];

/** The position and scale of each flying brick. */
const BRICKS = [
  [154, 56, 0.7],
  [172, 52, 0.9],
  [185, 59, 1.1],
  [145, 82, 0.9],
  [181, 87, 1.3],
  [137, 100, 1.1],
  [160, 104, 1.6],
] as const;

export function drawTanksCover(): Bitmap {
  const cover = createBitmap(192, 128);
  drawDusk(cover);
  drawStandard(cover);
  drawPartner(cover);
  drawBreach(cover);
  drawHero(cover);
  drawForeground(cover);
  return cover;
}

function drawShadow(cover: Bitmap, x: number, y: number, across: number, down: number): void {
  fill(cover, ellipse(x, y, across, down), tint(cover, "oBrmn", "rmmkk"));
}

function drawStandard(cover: Bitmap): void {
  drawOutlined(cover, "wine", (standard) => {
    drawFlag(standard, [28, 46], 25, 10, "rRRo");
    emboss(standard, rectangle(28, 40, 3, 40), "oyY");
  });
  stamp(cover, drawEagle(), 4, 15);
}

function drawPartner(cover: Bitmap): void {
  drawShadow(cover, 22, 87, 25, 4);
  drawModel(cover, tank(BLUE, PARTNER_ELEVATION), PARTNER);
}

function drawBreach(cover: Bitmap): void {
  drawShadow(cover, 172, 98, 32, 4);
  drawModel(cover, wall(WALL), { at: [148, 95], scale: 1.05, turn: 14, tilt: 15 });
  drawBlast(cover, IMPACT);
  for (let index = 0; index < 22; index++) {
    const along = (distance: number) => {
      const [across, down] = swing(distance, 0, index * 49);
      return [IMPACT[0] + across, IMPACT[1] + down] as const;
    };
    const distance = 20 + random(index, 3) * 12;
    fill(cover, stroke(along(distance), along(distance + 2)), index % 2 ? "lemon" : "gold");
  }
  for (const [x, y, scale] of BRICKS) drawLooseBrick(cover, [x, y], scale);
}

function drawHero(cover: Bitmap): void {
  drawShadow(cover, 76, 104, 46, 8);
  billow(cover, DUST, ramp("mbbBa"));
  fill(cover, stroke(project([-13, 28, -5], HERO), project([-17, 47, -5], HERO)), "ink");
  drawModel(cover, tank(GOLD, HERO_ELEVATION), HERO);
  const [hatchX, hatchY] = project([-5, 32.4, 0], HERO);
  drawOutlined(cover, "ink", (layer) =>
    stamp(layer, sprite("commander"), Math.round(hatchX) - 6, Math.round(hatchY) - 10),
  );
  drawMuzzleFlash(cover, project(muzzle(HERO_ELEVATION), HERO), 1, 0);
}
