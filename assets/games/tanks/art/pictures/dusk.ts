/** The cover's background: a low sun, far mountains, the enemy on a ridge, and the battlefield. */

import { type Bitmap, stamp } from "../../../../../tools/art/bitmap.ts";
import {
  ellipse,
  everywhere,
  type Figure,
  fill,
  place,
  polygon,
  rectangle,
  stroke,
  union,
  without,
} from "../../../../../tools/art/shapes/figures.ts";
import { noise, random } from "../../../../../tools/art/shapes/noise.ts";
import { gradient, ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { emboss, tint } from "../../../../../tools/art/shapes/shading.ts";
import { sprite } from "./sprites.ts";

const SUN = [138, 38] as const;

/** The centre and half-width of each cloud, then its body and its sunlit underside. */
const CLOUDS = [
  [14, 10, 30, "violet", "pink"],
  [160, 9, 34, "violet", "pink"],
  [90, 21, 27, "plum", "pink"],
  [186, 25, 27, "plum", "orange"],
  [88, 35, 17, "violet", "blush"],
] as const;

const MOUNTAINS = polygon(
  "0,56 9,50 17,55 26,52 42,60 58,50 63,52 72,45 84,54 92,51 110,58 192,58 192,90 0,90",
);
const RIDGE = polygon(
  "0,72 30,69 62,68 88,60 98,55 116,54 122,49 158,48 165,46 192,45 192,90 0,90",
);

export function drawDusk(picture: Bitmap): void {
  drawSky(picture);
  drawHills(picture);
  drawField(picture);
}

function drawSky(picture: Bitmap): void {
  const glowAt = (x: number, y: number) =>
    1.06 -
    Math.hypot((x - SUN[0]) * 0.27, Math.min(0, y - 52)) / 58 +
    noise(x / 30, y / 1.5) * 0.06;
  fill(picture, everywhere, gradient(ramp("nppPqoy"), glowAt, 0.2));
  for (let index = 0; index < 22; index++) {
    const spark = rectangle(
      index * 6 + Math.floor(random(index) * 5),
      Math.floor(random(index, 2) * 26),
      1,
      1,
    );
    fill(picture, spark, tint(picture, "np", index % 3 ? "tP" : "wQ"));
  }
  fill(picture, ellipse(...SUN, 24), tint(picture, "Pq", "qo"));
  fill(picture, ellipse(...SUN, 20), "gold");
  fill(picture, ellipse(...SUN, 18), "lemon");
  for (const [x, y, reach, body, underside] of CLOUDS) {
    const heaps = [-0.62, -0.3, 0.02, 0.34, 0.6].map((along, index) =>
      ellipse(
        x + along * reach,
        y,
        reach * 0.24,
        reach * (0.24 - Math.abs(along) * 0.2) * (0.7 + random(index, x) * 0.5),
      ),
    );
    const heap = without(union(...heaps), rectangle(x - reach, y, reach * 2, reach));
    const cloud = union(
      heap,
      ellipse(x, y, reach, 1.6),
      ellipse(x + reach * 0.4, y + 2.5, reach * 0.5, 1.2),
    );
    fill(picture, place(cloud, 1, 1), underside);
    fill(picture, cloud, body);
  }
}

function drawHills(picture: Bitmap): void {
  fill(
    picture,
    MOUNTAINS,
    gradient(ramp("Pp"), (x, y) => (y - 58) / 30 + noise((x - y * 0.9) / 6, y / 14) * 0.5, 0),
  );
  const ridge: Figure = (x, y) => RIDGE(x, y + noise(x / 3) * 1.6);
  const cragAt = (x: number, y: number) =>
    (y - 54) / 44 + noise((x + y * 0.8) / 7, y / 9) * 0.45 - 0.15;
  fill(picture, ridge, gradient(ramp("pn"), cragAt, 0));
  stamp(picture, sprite("enemy-heavy"), 119, 32);
  stamp(picture, sprite("enemy-light"), 165, 36);
  stamp(picture, sprite("enemy-far"), 99, 48);
}

function drawField(picture: Bitmap): void {
  const lightAt = (x: number, y: number) =>
    0.92 - Math.hypot((x - 140) * 0.17, y - 94) / 42 + (noise(x / 11, y / 1.6) - 0.5) * 0.24;
  fill(picture, (x, y) => y > 79 + noise(x / 12, 4) * 3, gradient(ramp("knuubBa"), lightAt, 0));
  for (let index = 0; index < 20; index++) {
    const x = Math.floor(random(index, 21) * 192);
    const y = 90 + Math.floor(random(index, 22) * 26);
    const size = 1.2 + ((y - 90) / 16) * random(index, 23) * 1.1;
    fill(picture, ellipse(x - 1, y + size * 0.6, size * 1.8, 1), tint(picture, "nubBa", "kkubB"));
    emboss(picture, ellipse(x, y, size * 1.3, size * 0.8), x > 110 && y < 112 ? "bBA" : "ubB");
  }
}

/** Grass, close to the viewer and in shadow. */
export function drawForeground(picture: Bitmap): void {
  const bank = (x: number) => 127 - ((x - 100) / 100) ** 2 * 12;
  fill(picture, (x, y) => y > bank(x) + noise(x / 4) * 2, "ink");
  for (let x = 0; x < 192; x += 3) {
    const height = random(x, 31) ** 2 * (3 + Math.abs(x - 100) / 9);
    const tip = [x + random(x, 32) * 6 - 3, bank(x) - height] as const;
    fill(picture, stroke([x, bank(x) + 3], tip, 1.2, 0.3), "ink");
  }
}
