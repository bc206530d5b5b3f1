/** What the hero stands on, bounces off, breaks and must not touch. */

import { type Bitmap, stamp } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { recolour } from "../../../../../tools/art/transforms.ts";
import { openSheet } from "../../sheet.ts";
import { inked } from "./frames.ts";

const things = openSheet(new URL("things.txt", import.meta.url));
const hazards = openSheet(new URL("hazards.txt", import.meta.url));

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
    bramble: hazards.frames("bramble").map((frame) => tile(frame, 1)),
    "bramble-bit": things.frames("bramble-bit"),
    board: things.frames("board"),
    "board-frail": things.frames("board-frail"),
    thorns: hazards.frames("thorns").map((frame) => tile(frame, 7)),
    "thorns-hanging": hazards.frames("thorns-hanging").map((frame) => tile(frame, 0)),
    spikes: [4, 8, 14, 13].map(spikes),
    "trap-mark": [sign, recolour(sign, "Yyo", "wYy")].map((frame) =>
      inked(10, 12, (layer) => stamp(layer, frame, 1, 1)),
    ),
  };
}
