/** The ending's first picture: the Iron King burns in his foundry, and his crown lies in the dust. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import {
  ellipse,
  everywhere,
  fill,
  polygon,
  rectangle,
  union,
} from "../../../../../tools/art/shapes/figures.ts";
import { drawModel, type Pose, project } from "../../../../../tools/art/shapes/models.ts";
import { noise, random } from "../../../../../tools/art/shapes/noise.ts";
import { gradient, ramp } from "../../../../../tools/art/shapes/ramps.ts";
import {
  billow,
  drawOutlined,
  emboss,
  type Puff,
  tint,
} from "../../../../../tools/art/shapes/shading.ts";
import { drawBlast } from "./blast.ts";
import { drawLooseBrick } from "./bricks.ts";
import { drawForeground } from "./dusk.ts";
import { stampCentred } from "./sprites.ts";
import { GOLD, HATCH, type Livery, TURRET_SIDE, tank } from "./tank.ts";

const IRON: Livery = {
  armour: ramp("kknndddsssttl"),
  track: ramp("kknds"),
  wheel: ramp("knnds"),
  lamp: ramp("mrRo"),
};
const KING: Pose = { at: [140, 103], scale: 1.75, turn: 156, tilt: 12, roll: 7 };
const HERO: Pose = { at: [30, 110], scale: 0.85, turn: 18, tilt: 12 };

/** The left side, top and width of each. */
const CHIMNEYS = [
  [6, 30, 7],
  [20, 42, 6],
  [56, 24, 8],
  [72, 46, 6],
  [180, 34, 8],
] as const;
const SHEDS = polygon("0,60 14,70 14,60 30,70 30,60 46,70 46,56 90,56 90,68 192,62 192,92 0,92");
const SMOKE: Puff[] = [
  [186, 4, 17],
  [168, 10, 14],
  [156, 21, 11],
  [149, 32, 8],
];
const CROWN = polygon("70,117 66,103 74,108 78,98 84,106 90,99 91,114");
const CROWN_TIPS = [
  [66, 102],
  [78, 97],
  [90, 98],
] as const;

export function drawIronKing(): Bitmap {
  const picture = createBitmap(192, 128);
  drawFoundry(picture);
  drawWreck(picture);
  drawCrown(picture);
  drawHero(picture);
  drawForeground(picture);
  return picture;
}

function drawFoundry(picture: Bitmap): void {
  const glowAt = (x: number, y: number) =>
    0.95 - Math.hypot((x - 120) * 0.3, y - 74) / 80 + noise(x / 26, y / 3) * 0.14;
  fill(picture, everywhere, gradient(ramp("mmrrRoy"), glowAt, 0.2));
  const chimneys = CHIMNEYS.flatMap(([x, y, width]) => [
    rectangle(x, y, width, 60),
    rectangle(x - 1, y + 2, width + 2, 2),
  ]);
  fill(picture, union(SHEDS, ...chimneys), "night");
  for (let x = 4; x < 90; x += 9) fill(picture, rectangle(x, 74, 4, 5), x % 4 ? "ink" : "orange");
  const lightAt = (x: number, y: number) =>
    0.9 - Math.hypot((x - 110) * 0.2, y - 100) / 36 + (noise(x / 11, y / 1.6) - 0.5) * 0.24;
  fill(picture, (x, y) => y > 86 + noise(x / 12, 4) * 3, gradient(ramp("knuubB"), lightAt, 0));
}

function drawWreck(picture: Bitmap): void {
  const [x, y] = project(HATCH, KING);
  billow(picture, SMOKE, ramp("kknd"));
  drawBlast(picture, [x, y - 8]);
  fill(picture, ellipse(138, 106, 58, 8), tint(picture, "Bbun", "ukkk"));
  drawModel(picture, tank(IRON, -14), KING);
  for (const along of [-21, 16]) stampCentred(picture, "flames", project([along, 24, -12], KING));
  for (let index = 0; index < 30; index++) {
    const ember = rectangle(84 + index * 3.5, Math.floor(random(index, 4) * 52) + 4, 1, 1);
    fill(picture, ember, index % 3 ? "orange" : "lemon");
  }
  drawLooseBrick(picture, [108, 116], 1);
  drawLooseBrick(picture, [160, 115], 1.2);
}

function drawCrown(picture: Bitmap): void {
  fill(picture, ellipse(81, 116, 16, 3), tint(picture, "Bbun", "ukkk"));
  drawOutlined(picture, "ink", (layer) => {
    emboss(layer, union(CROWN, ...CROWN_TIPS.map(([x, y]) => ellipse(x, y, 2))), "stl");
    for (const step of [0, 1, 2]) emboss(layer, ellipse(74 + step * 6, 113 - step, 2), "rRo");
  });
}

function drawHero(picture: Bitmap): void {
  fill(picture, ellipse(31, 111, 29, 4), tint(picture, "Bbun", "ukkk"));
  drawModel(picture, tank(GOLD, 16), HERO);
  stampCentred(picture, "badge-small", project(TURRET_SIDE, HERO));
  const [x, y] = project(HATCH, HERO);
  drawOutlined(picture, "ink", (layer) => stampCentred(layer, "commander", [x + 1, y - 5]));
}
