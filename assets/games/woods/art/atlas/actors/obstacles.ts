/** What the hero stands on, bounces off, breaks and must not touch. */

import { type Bitmap, stamp } from "../../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../../tools/art/grids.ts";
import { colour } from "../../../../../../tools/art/palette.ts";
import { ellipse, fill } from "../../../../../../tools/art/shapes/figures.ts";
import { drawOutlined, emboss } from "../../../../../../tools/art/shapes/shading.ts";
import { outline, recolour } from "../../../../../../tools/art/transforms.ts";
import { openSheet } from "../../../../../art/atlases/sheet.ts";
import { branch } from "./branches.ts";
import { drawn, inked } from "./frames.ts";

const things = openSheet(new URL("things.txt", import.meta.url));
const hazards = openSheet(new URL("hazards.txt", import.meta.url));

/** The dry canes of each bramble, from the back to the front. */
const TANGLES = [
  ["2,2 6,5 12,4 14,2", "2,14 5,11 11,12 14,14", "8,2 3,4 2,9 6,14", "7,2 12,3 14,8 10,14"],
  ["2,3 8,2 13,5 14,12", "14,2 11,6 4,10 2,14", "5,2 2,7 4,12 9,14", "2,2 6,8 11,13 14,14"],
];

/** A tangle round a knot that looks like a target. */
function bramble(canes: string[]): Bitmap {
  return drawn(16, 16, (layer) => {
    fill(layer, ellipse(8, 8, 6), "peat");
    for (const cane of canes) {
      drawOutlined(layer, "ink", (sheet) => emboss(sheet, branch(cane, 1.2, 0.9), "BaA"));
    }
    stamp(layer, outline(hazards.frame("knot"), colour("peat")), 4, 4);
  });
}

function spikes(height: number): Bitmap {
  return inked(16, 16, (layer) => {
    for (const [left, shorter] of [
      [1, 2],
      [6, 0],
      [11, 2],
    ] as const) {
      stamp(layer, hazards.frame("spike"), left, 17 - height + Math.min(shorter, height - 3));
    }
  });
}

export function obstacleSprites(): Sprites {
  const sign = things.frame("trap-mark");
  const tile = (part: Bitmap, top: number) =>
    inked(16, 16, (layer) => stamp(layer, part, (16 - part.width) >> 1, top));
  return {
    mushroom: things.frames("mushroom").map((frame) => tile(frame, 1)),
    bramble: TANGLES.map(bramble),
    "bramble-bit": things.frames("bramble-bit"),
    board: things.frames("board"),
    "board-frail": things.frames("board-frail"),
    thorns: hazards.frames("thorns").map((frame) => tile(frame, 7)),
    "thorns-hanging": hazards.frames("thorns-hanging").map((frame) => tile(frame, 0)),
    spikes: [5, 8, 12, 14].map(spikes),
    "trap-mark": [sign, recolour(sign, "Yyo", "wYy")].map((frame) =>
      inked(10, 12, (layer) => stamp(layer, frame, 1, 1)),
    ),
  };
}
