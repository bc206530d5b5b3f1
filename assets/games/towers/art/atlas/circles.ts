/** Rings and discs that lie on the ground and show how far something reaches. */

import type { Bitmap } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { ellipse, type Figure } from "../../../../../tools/art/shapes/figures.ts";
import { layered } from "../../../../art/atlases/flourishes.ts";
import { sequence } from "../../../../art/atlases/sheet.ts";

/** Pixels of radius from one frame of a wave to the next. The view relies on it. */
const WAVE_STEP = 3;
const DASHES = 36;

/** Whether a point is painted, by its depth inside the ring's edge and its share of a turn. */
type Band = [covers: (depth: number, turn: number, radius: number) => boolean, name: string];

function ring(radius: number, ...bands: Band[]): Bitmap {
  const layers = bands.map(([covers, name]): [Figure, string] => [
    (x, y) => {
      const depth = radius - Math.hypot(x - radius, y - radius);
      const turn = Math.atan2(y - radius, x - radius) / (2 * Math.PI) + 0.5;
      return depth >= 0 && covers(depth, turn, radius);
    },
    name,
  ]);
  return layered(radius * 2, radius * 2, ...layers);
}

function wave(largest: number, ...bands: Band[]): Bitmap[] {
  return sequence(largest / WAVE_STEP, (frame) => ring((frame + 1) * WAVE_STEP, ...bands));
}

const rim = (width: number, name: string): Band => [(depth) => depth < width, name];
/** 1 at each of `count` evenly spaced points of a turn, and 0 halfway between. */
const teeth = (turn: number, count: number) => Math.abs(((turn * count) % 1) * 2 - 1);

function disc(radius: number, name: string): Bitmap[] {
  return [layered(radius * 2, radius * 2, [ellipse(radius, radius, radius), name])];
}

/** Four frames that move each dash on to the next. */
function dashes(step: number): Bitmap {
  const isDash = (turn: number) => teeth(turn + 1 - step / (4 * DASHES), DASHES) > 0.35;
  return ring(
    44,
    [(depth, turn) => depth < 1.7 && isDash(turn), "orange"],
    [(depth, turn) => depth < 1.1 && isDash(turn), "lemon"],
  );
}

export function circleSprites(): Sprites {
  return {
    "wave-white": wave(27, rim(1.2, "white")),
    "wave-gold": wave(33, rim(2.6, "orange"), rim(1.6, "lemon")),
    "wave-frost": wave(
      39,
      [(depth, turn, radius) => depth < 1.5 + (radius / 9) * teeth(turn, 20) ** 2, "frost"],
      rim(1.9, "white"),
      rim(0.9, "sky"),
    ),
    "wave-target": wave(
      27,
      [
        (depth, turn, radius) => depth < 8 && (1 - teeth(turn, 4)) * (radius - depth) < 1.4,
        "white",
      ],
      rim(3, "wine"),
      rim(2, "red"),
      [(depth, turn) => depth < 2 && teeth(turn, 4) > 0.75, "white"],
    ),
    reach: sequence(4, dashes),
    "disc-light": disc(40, "lemon"),
    "disc-frost": disc(28, "frost"),
    "disc-fire": disc(16, "red"),
  };
}
