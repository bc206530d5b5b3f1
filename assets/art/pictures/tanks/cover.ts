/** Key art: the gold tank blasts a wall at dusk. All that matters lies between rows 16 and 108. */

import { type Bitmap, createBitmap, stamp } from "../../../../tools/art/bitmap.ts";
import { ellipse, fill, layerFor, rectangle } from "../../../../tools/art/shapes/figures.ts";
import { drawModel, type Pose, project } from "../../../../tools/art/shapes/models.ts";
import { emboss, outline, tint } from "../../../../tools/art/shapes/shading.ts";
import { drawBlast, drawMuzzleFlash } from "./blast.ts";
import { drawLooseBrick, wall } from "./bricks.ts";
import { drawDusk } from "./dusk.ts";
import { drawEagle, drawFlag } from "./eagle.ts";
import { BLUE, GOLD, muzzle, tank } from "./tank.ts";

const HERO: Pose = { at: [80, 103], scale: 1.42, turn: 30, tilt: 13, roll: 5 };
const PARTNER: Pose = { at: [22, 87], scale: 0.8, turn: 38, tilt: 12, roll: 3 };
const ELEVATION = 6;

export function drawTanksCover(): Bitmap {
  const cover = createBitmap(192, 128);
  drawDusk(cover);
  drawStandard(cover);
  drawModel(cover, tank(BLUE, 16), PARTNER);
  drawBreach(cover);
  fill(cover, ellipse(86, 105, 50, 9), tint(cover, "rmpn", "mkkk"));
  drawModel(cover, tank(GOLD, ELEVATION), HERO);
  drawMuzzleFlash(cover, project(muzzle(ELEVATION), HERO), 1);
  return cover;
}

function drawStandard(cover: Bitmap): void {
  const standard = layerFor(cover);
  drawFlag(standard, [31, 45], 26, 10, "cCi");
  emboss(standard, rectangle(31, 40, 3, 40), "oyY");
  stamp(cover, outline(standard, "wine"), 0, 0);
  stamp(cover, drawEagle(), 8, 15);
}

function drawBreach(cover: Bitmap): void {
  drawModel(
    cover,
    wall(["....##", "....##", "....##", "....##", "#...##", "#..###", "##.###", "######"]),
    { at: [140, 96], scale: 1.25, turn: 20, tilt: 13 },
  );
  drawBlast(cover, [164, 74], 1);
  for (const [x, y, scale] of [
    [150, 52, 0.8],
    [178, 50, 1.1],
    [184, 68, 1.3],
    [146, 88, 1.2],
    [170, 94, 1.6],
  ] as const)
    drawLooseBrick(cover, [x, y], scale);
}
