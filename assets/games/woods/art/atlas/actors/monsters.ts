/** The creatures of the wood, and the knives that fly through it. */

import { type Bitmap, getPixel, paint, stamp } from "../../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../../tools/art/grids.ts";
import {
  fill,
  type Point,
  polygon,
  rectangle,
  stroke,
} from "../../../../../../tools/art/shapes/figures.ts";
import { emboss } from "../../../../../../tools/art/shapes/shading.ts";
import {
  compose,
  flipHorizontally,
  outline,
  recolour,
  rotate,
} from "../../../../../../tools/art/transforms.ts";
import { openSheet, sequence } from "../../../../../art/atlases/sheet.ts";
import { drawn, inked } from "./frames.ts";

const parts = openSheet(new URL("monsters.txt", import.meta.url));

/** A foot pushes back along the ground for four frames and swings forward for two. */
const PACE: readonly Point[] = [
  [2, 0],
  [1, 0],
  [0, 0],
  [-1, 0],
  [-1, -1],
  [1, -1],
];

const paceAt = (step: number): Point => PACE[step % PACE.length] ?? [0, 0];
const bellyUp = (bitmap: Bitmap) => flipHorizontally(rotate(bitmap, 2));

function beetle(step: number, body = "beetle"): Bitmap {
  return inked(20, 16, (layer) => {
    [3, 7, 11].forEach((hip, leg) => {
      const [right, down] = paceAt(step + leg * 2);
      fill(layer, stroke([hip + 1.5, 11.5], [hip + right + 0.5, 14.5 + down], 0.6), "steel");
      fill(layer, rectangle(hip + right, 14 + down, 2, 1), "silver");
    });
    stamp(layer, parts.frame(body), 1, step % 3 === 0 ? 3 : 2);
  });
}

function thornback(step: number): Bitmap {
  return inked(22, 18, (layer) => {
    [6, 14, 4, 12].forEach((hip, leg) => {
      const [right, down] = paceAt(step + (leg % 3 === 0 ? 0 : 3));
      fill(layer, rectangle(hip + right, 13 + down, 2, 4), leg < 2 ? "bark" : "clay");
      fill(layer, rectangle(hip + right, 16 + down, 2, 1), leg < 2 ? "clay" : "sand");
    });
    stamp(layer, parts.frame("thornback"), 1, step % 3 === 0 ? 2 : 1);
  });
}

function sittingHopper(step: number): Bitmap {
  const body = parts.frame("hopper-body");
  const sink = [0, 1, 1, 0][step] ?? 0;
  return inked(18, 20, (layer) => {
    stamp(layer, step === 2 ? recolour(body, "Y", "t") : body, 3, 5 + sink);
    stamp(layer, parts.frame("hopper-haunch"), 1, 14);
    for (const left of [9, 13]) {
      emboss(layer, rectangle(left, 17, 2, 2), "stt");
      fill(layer, rectangle(left, 18, 3, 1), "silver");
    }
  });
}

function leapingHopper(step: number): Bitmap {
  return inked(18, 20, (layer) => {
    stamp(layer, parts.frame("hopper-kick", step), 5, 13);
    stamp(layer, parts.frame("hopper-body"), 3, 2);
    stamp(layer, parts.frame("hopper-kick", step), 1, 12);
    fill(layer, stroke([13, 13], [15.5, 16 - step * 2], 0.9), "silver");
  });
}

/** The left wing through one beat: shoulder, wrist, tip, then the scallops of its trailing edge. */
const WINGS = [
  "8,8 5,1 1,1 2,3.5 1,6 3.5,7 3.5,10 8,11",
  "8,8 4,3 0.6,5 1,9.5 3,8.5 4.5,11 6,10 8,12",
  "8,7 3,6 0.6,9 1,13 3,11 4.5,13 6,11 8,12",
  "8,6 3.5,8 2,12 3.5,15.4 5,12.5 6.5,14 8,10",
  "8,6 4,5 1,8 1.5,12 3.5,10 5,12 6.5,10 8,10",
  "8,7 4,2 1,3 1,7.5 3,7 4,10 6,9 8,11",
];

function bat(step: number): Bitmap {
  const wing = drawn(22, 16, (layer) => emboss(layer, polygon(WINGS[step] ?? ""), "rRq"));
  return inked(22, 16, (layer) => {
    stamp(layer, wing, 0, 0);
    stamp(layer, flipHorizontally(wing), 0, 0);
    stamp(layer, parts.frame("bat"), 7, [5, 5, 4, 3, 3, 4][step] ?? 0);
  });
}

function knife(step: number): Bitmap {
  const blade = drawn(18, 8, (frame) => stamp(frame, outline(parts.frame("knife")), 0, 0));
  return step === 3 ? blade : compose(blade, [[parts.frame("glint"), 5 + step * 3, 0]]);
}

function lowered(bitmap: Bitmap, drop: number): Bitmap {
  return paint(bitmap.width, bitmap.height, (x, y) => getPixel(bitmap, x, y - drop));
}

export function monsterSprites(): Sprites {
  const alert = outline(parts.frame("alert"));
  return {
    beetle: sequence(6, (step) => beetle(step)),
    "beetle-out": [lowered(bellyUp(beetle(1, "beetle-dazed")), 2)],
    thornback: sequence(6, thornback),
    "hopper-sit": sequence(4, sittingHopper),
    "hopper-leap": sequence(2, leapingHopper),
    bat: sequence(6, bat),
    "bat-out": [lowered(bellyUp(recolour(bat(2), "Y", "k")), 1)],
    knife: sequence(4, knife),
    alert: [alert, recolour(alert, "Rrw", "Yyk")],
  };
}
