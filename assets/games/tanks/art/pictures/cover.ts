/** Key art: the gold tank blasts a wall at dusk. All that matters lies between rows 16 and 108. */

import { type Bitmap, createBitmap, stamp } from "../../../../../tools/art/bitmap.ts";
import { ellipse, fill, rectangle, stroke } from "../../../../../tools/art/shapes/figures.ts";
import { drawModel, type Pose, project } from "../../../../../tools/art/shapes/models.ts";
import { random } from "../../../../../tools/art/shapes/noise.ts";
import { drawOutlined, emboss, tint } from "../../../../../tools/art/shapes/shading.ts";
import { swing } from "../../../../../tools/art/shapes/solids.ts";
import { drawBlast, drawMuzzleFlash } from "./blast.ts";
import { drawLooseBrick, drawWall, type Masonry } from "./bricks.ts";
import { drawDusk, drawForeground } from "./dusk.ts";
import { drawEagle, drawFlag } from "./eagle.ts";
import { stampCentred } from "./sprites.ts";
import { BLUE, GOLD, HATCH, muzzle, TURRET_SIDE, tank } from "./tank.ts";

const HERO: Pose = { at: [76, 102], scale: 1.36, turn: 30, tilt: 15, roll: 6 };
const HERO_ELEVATION = 3;
const PARTNER: Pose = { at: [22, 84], scale: 0.66, turn: 26, tilt: 12, roll: 4 };
const PARTNER_ELEVATION = 26;
const IMPACT = [158, 72] as const;

const WALL = [
  "....##",
  "...###",
  "....##",
  "...###",
  "....##",
  "...###",
  "#..###",
  "######",
  "######",
];
const MASONRY: Masonry = { course: 5, bricks: ["rRo", "rRo", "rrR"], mortar: "wine" };

/** The position and scale of each flying brick. */
const BRICKS = [
  [143, 56, 0.75],
  [160, 49, 0.9],
  [136, 85, 0.9],
  [173, 56, 0.6],
  [184, 48, 0.7],
  [128, 99, 1.1],
  [163, 103, 1.3],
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
  fill(cover, ellipse(x, y, across, down), tint(cover, "aBbumn", "buukkk"));
}

function drawStandard(cover: Bitmap): void {
  drawOutlined(cover, "wine", (standard) => {
    drawFlag(standard, [28, 46], 22, 9, "rRRo");
    emboss(standard, rectangle(28, 40, 3, 40), "stl");
  });
  stamp(cover, drawEagle(), 4, 15);
}

function drawPartner(cover: Bitmap): void {
  drawShadow(cover, 23, 86, 24, 3);
  drawModel(cover, tank(BLUE, PARTNER_ELEVATION), PARTNER);
  stampCentred(cover, "badge-small", project(TURRET_SIDE, PARTNER));
}

function drawBreach(cover: Bitmap): void {
  drawShadow(cover, 170, 100, 35, 4);
  drawWall(cover, [139, 54], WALL, MASONRY);
  drawBlast(cover, IMPACT);
  for (let index = 0; index < 22; index++) {
    const along = (distance: number) => {
      const [across, down] = swing(distance, 0, index * 49);
      return [IMPACT[0] + across, IMPACT[1] + down] as const;
    };
    const distance = 17 + random(index, 3) * 10;
    fill(cover, stroke(along(distance), along(distance + 2)), index % 2 ? "lemon" : "gold");
  }
  for (const [x, y, scale] of BRICKS) drawLooseBrick(cover, [x, y], scale);
}

function drawHero(cover: Bitmap): void {
  drawShadow(cover, 76, 104, 46, 8);
  for (let behind = 22; behind < 70; behind += 5) {
    const print = stroke(project([-behind, 0, 7], HERO), project([-behind, 0, 17], HERO), 0.9);
    fill(cover, print, tint(cover, "Bbu", "ukk"));
  }
  fill(cover, stroke(project([-13, 28, -5], HERO), project([-17, 47, -5], HERO)), "ink");
  drawModel(cover, tank(GOLD, HERO_ELEVATION), HERO);
  stampCentred(cover, "badge", project(TURRET_SIDE, HERO));
  const [hatchX, hatchY] = project(HATCH, HERO);
  drawOutlined(cover, "ink", (layer) => stampCentred(layer, "commander", [hatchX + 1, hatchY - 5]));
  drawMuzzleFlash(cover, project(muzzle(HERO_ELEVATION, 1), HERO), 0.9);
}
