/** The checkpoint lantern and the door in the stump that ends a level. */

import { type Bitmap, stamp } from "../../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../../tools/art/grids.ts";
import {
  ellipse,
  type Figure,
  fill,
  polygon,
  rectangle,
  stroke,
  union,
} from "../../../../../../tools/art/shapes/figures.ts";
import { noise } from "../../../../../../tools/art/shapes/noise.ts";
import { gradient, ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { billow, emboss, tint } from "../../../../../../tools/art/shapes/shading.ts";
import { recolour } from "../../../../../../tools/art/transforms.ts";
import { openSheet, sequence } from "../../../../../art/atlases/sheet.ts";
import { inked } from "./frames.ts";

const things = openSheet(new URL("things.txt", import.meta.url));

const STUMP = polygon(
  "4,4 6,1 9,4 13,3 19,3 22,1 24,4 28,3 28,14 28,28 29,35 31,38 31,39 1,39 1,38 3,35 4,27",
);

const arch = (radius: number): Figure =>
  union(ellipse(16, 23, radius), rectangle(16 - radius, 23, radius * 2, 16));

function drawStump(layer: Bitmap): void {
  const barkLevel = (x: number, y: number) => 0.55 - x / 60 + noise(x * 0.7, y * 0.13) * 0.6;
  emboss(
    layer,
    STUMP,
    "uba",
    gradient(ramp("ubBa"), (x, y) => barkLevel(x, y) - 0.12, 0),
  );
  fill(layer, rectangle(6, 7, 20, 7), tint(layer, "uba", "BBB"));
  billow(
    layer,
    [
      [12, 4, 2.4],
      [8, 4, 3],
      [4.5, 5.5, 3],
      [27, 4.5, 2.4],
      [3.5, 37, 2.4],
      [28.5, 37.5, 2],
    ],
    ramp("gGeE"),
  );
  emboss(layer, arch(9), "BaA");
  fill(layer, arch(8), "peat");
  for (const [left, top] of [
    [7, 9],
    [13, 7],
    [20, 9],
  ] as const) {
    stamp(layer, things.frame("socket"), left, top);
  }
}

function shutDoor(): Bitmap {
  return inked(32, 40, (layer) => {
    drawStump(layer);
    emboss(layer, arch(7), "rRo");
    for (const left of [12, 16, 19]) {
      fill(layer, (x, y) => arch(7)(x, y) && Math.floor(x) === left, "rust");
    }
    for (const top of [25, 34]) emboss(layer, rectangle(9, top, 5, 2), "dds");
    emboss(layer, ellipse(16, 22, 3), "uuu");
    emboss(layer, ellipse(16, 22, 2), "yyY");
    emboss(layer, rectangle(20, 29, 2, 2), "yyY");
  });
}

function openDoor(step: number): Bitmap {
  const swell = [0, 0.08, 0.16, 0.08][step] ?? 0;
  // The light keeps to the frame and the sill, because Wren's yellow coat would be lost against it.
  const depth = (x: number, y: number) => 1.15 - swell - Math.hypot((x - 16) / 10, (y - 30) / 18);
  return inked(32, 40, (layer) => {
    drawStump(layer);
    fill(layer, arch(10 + swell * 7), tint(layer, "ubBaA", "oBayY"));
    fill(layer, arch(8), "lemon");
    fill(layer, arch(7), gradient(ramp("rrmmu"), depth));
    emboss(layer, polygon("5,20 10,18 10,39 5,39"), "mrR");
    fill(layer, rectangle(6, 29, 1, 2), "gold");
    fill(layer, polygon("10,37 24,37 28,39 10,39"), "lemon");
    for (const [mote, left] of [13, 20, 17].entries()) {
      fill(layer, rectangle(left, 30 - ((step * 3 + mote * 4) % 12), 1, 1), "lemon");
    }
  });
}

function lantern(flame?: Bitmap): Bitmap {
  const post = union(
    stroke([3.5, 31], [2.5, 18], 1.8, 1.3),
    stroke([2.5, 18], [3, 5], 1.3),
    stroke([3, 5], [6, 2.5], 1.3),
    stroke([6, 2.5], [12, 3], 1.2, 0.8),
  );
  return inked(16, 32, (layer) => {
    emboss(layer, (x, y) => post(x, y) && y < 31, flame ? "aBa" : "bBa");
    emboss(layer, polygon("1,31 1,28 4,27 8,29 9,31"), "gGe");
    fill(layer, rectangle(10, 4, 1, 2), "steel");
    const lamp = things.frame("lamp");
    stamp(layer, flame ? recolour(lamp, "tsd", "yoB") : lamp, 6, 6);
    if (flame) stamp(layer, flame, 8, 10);
  });
}

export function waypointSprites(): Sprites {
  return {
    "door-shut": [shutDoor()],
    "door-open": sequence(4, openDoor),
    "lantern-off": [lantern()],
    "lantern-on": things.frames("flame").map((flame) => lantern(flame)),
  };
}
