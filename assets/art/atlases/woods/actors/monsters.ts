/** The creatures of the wood, and the knives that fly through it. */

import { type Bitmap, getPixel, paint, stamp } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import {
  fill,
  type Point,
  polygon,
  rectangle,
  stroke,
} from "../../../../../tools/art/shapes/figures.ts";
import { emboss } from "../../../../../tools/art/shapes/shading.ts";
import {
  compose,
  flipHorizontally,
  outline,
  recolour,
  rotate,
} from "../../../../../tools/art/transforms.ts";
import { openSheet, sequence } from "../../sheet.ts";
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

function beetle(step: number): Bitmap {
  return inked(20, 16, (layer) => {
    [3, 7, 11].forEach((hip, leg) => {
      const [right, down] = paceAt(step + leg * 3);
      fill(layer, stroke([hip + 1.5, 11.5], [hip + right + 0.5, 14.5 + down], 0.6), "steel");
      fill(layer, rectangle(hip + right, 14 + down, 2, 1), "silver");
    });
    stamp(layer, parts.frame("beetle"), 1, step % 3 === 0 ? 3 : 2);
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
  "9,7 6,1 1,1 3,3.5 2.5,6 5,6.5 5.5,9 9,10",
  "9,7 5,3 0.6,5 2.5,6.5 3,9 5,8 6.5,10.5 9,10",
  "9,6 4,6 1,11 4,10 5,12 6.5,10 9,11",
  "9,5 5,7 3,15 5.5,12.5 7,13.5 7.5,11 9,10",
  "9,6 5,5 2,10 4.5,9.5 5.5,11.5 7,10 9,10",
  "9,7 6,2 1,4 3.5,5.5 3.5,8 6,8 6.5,10 9,10",
];

function bat(step: number): Bitmap {
  const wing = drawn(22, 16, (layer) => emboss(layer, polygon(WINGS[step] ?? ""), "pPq"));
  return inked(22, 16, (layer) => {
    stamp(layer, wing, 0, 0);
    stamp(layer, flipHorizontally(wing), 0, 0);
    stamp(layer, outline(parts.frame("bat")), 7, [4, 4, 3, 2, 2, 3][step] ?? 0);
  });
}

function knife(step: number): Bitmap {
  const blade = drawn(18, 8, (frame) => stamp(frame, outline(parts.frame("knife")), 0, 0));
  return step === 3 ? blade : compose(blade, [[parts.frame("glint"), 6 + step * 3, 0]]);
}

function lowered(bitmap: Bitmap, drop: number): Bitmap {
  return paint(bitmap.width, bitmap.height, (x, y) => getPixel(bitmap, x, y - drop));
}

export function monsterSprites(): Sprites {
  const alert = outline(parts.frame("alert"));
  return {
    beetle: sequence(6, beetle),
    "beetle-out": [lowered(bellyUp(recolour(beetle(1), "w", "l")), 1)],
    thornback: sequence(6, thornback),
    "hopper-sit": sequence(4, sittingHopper),
    "hopper-leap": sequence(2, leapingHopper),
    bat: sequence(6, bat),
    "bat-out": [lowered(bellyUp(recolour(bat(2), "Y", "k")), 2)],
    knife: sequence(4, knife),
    alert: [alert, recolour(alert, "Rrw", "Yyk")],
  };
}
