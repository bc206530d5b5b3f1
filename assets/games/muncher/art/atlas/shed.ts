/** The keepers' potting shed: five cells by three, open at the front so that they show inside. */

import { type Bitmap, createBitmap, stamp } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { ellipse, fill, polygon, rectangle } from "../../../../../tools/art/shapes/figures.ts";
import { type Brush, gradient, ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { drawOutlined, emboss } from "../../../../../tools/art/shapes/shading.ts";
import { outline } from "../../../../../tools/art/transforms.ts";
import { openSheet } from "../../../../art/atlases/sheet.ts";
import { pattern } from "./materials.ts";

const { frame, frames } = openSheet(new URL("scenery.txt", import.meta.url));

function brush(...rows: string[]): Brush {
  return (x, y) => colour(pattern(...rows)(x, y));
}

const PLANKS = brush("aBBb");
const CLAPBOARD = brush("aaaaaaaaaaaB", "BBBBBBBBBBBb", "BBBBBBBBBBBB", "bbbbbbbbbbbb");
const SHINGLES = brush("Cccvcccv", "cccvcccv", "vvvvvvvv", "cvcccvCc", "cvcccvcc", "vvvvvvvv");

function drawShed(): Bitmap {
  const shed = createBitmap(80, 48);
  drawOutlined(shed, "ink", (layer) => {
    const lamplight = (x: number, y: number) => 1 - Math.hypot((x - 40) / 44, (y - 30) / 26);
    fill(layer, rectangle(3, 12, 74, 33), gradient(ramp("uubB"), lamplight));
    fill(layer, rectangle(14, 12, 52, 14), brush("uuuk"));
  });
  drawOutlined(shed, "ink", (layer) => {
    for (const left of [3, 66]) {
      emboss(layer, rectangle(left, 12, 11, 33), "bBa", PLANKS);
      stamp(layer, outline(frame("window"), colour("peat")), left, 18);
    }
  });
  drawOutlined(shed, "ink", (layer) => {
    for (const left of [3, 49]) emboss(layer, rectangle(left, 35, 28, 10), "uBA", CLAPBOARD);
  });
  drawOutlined(shed, "ink", (layer) => {
    emboss(layer, polygon("6,1 74,1 79,13 1,13"), "vcC", SHINGLES);
  });
  drawOutlined(shed, "ink", (layer) => {
    emboss(layer, polygon("40,0 54,13 26,13"), "bBA", PLANKS);
    fill(layer, ellipse(40, 8, 3.6), "peat");
    fill(layer, ellipse(40, 8, 2.5), "lemon");
  });
  stamp(shed, outline(frame("greenhouse", 0)), 5, 36);
  stamp(shed, outline(frame("greenhouse", 1)), 15, 37);
  stamp(shed, outline(frame("watering-can")), 60, 39);
  return shed;
}

export function shedSprites(): Sprites {
  return { shed: [drawShed()], door: frames("door").map((door) => outline(door)) };
}
