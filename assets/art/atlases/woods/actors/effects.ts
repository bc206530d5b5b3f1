/** Dust, smoke, light and the marks that blows leave in the air. */

import type { Bitmap } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import {
  ellipse,
  everywhere,
  fill,
  type Point,
  place,
  star,
  stroke,
  without,
} from "../../../../../tools/art/shapes/figures.ts";
import { random } from "../../../../../tools/art/shapes/noise.ts";
import { gradient, ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { billow, type Puff } from "../../../../../tools/art/shapes/shading.ts";
import { openSheet, sequence } from "../../sheet.ts";
import { centred, drawn, inked } from "./frames.ts";

const particles = openSheet(new URL("effects.txt", import.meta.url));

function around(middle: number, turn: number, distance: number): Point {
  const angle = turn * 2 * Math.PI;
  return [middle + Math.sin(angle) * distance, middle - Math.cos(angle) * distance];
}

function poof(step: number): Bitmap {
  const spread = [2, 5, 7, 8.5, 9.5, 10.5][step] ?? 0;
  const size = [3, 4.4, 4, 3, 2, 1.1][step] ?? 0;
  const puffs = Array.from({ length: 7 }, (_, index): Puff => {
    const [x, y] = around(12, index / 7 + step * 0.012, spread);
    return [x, y, size * (0.75 + random(index, 3) * 0.35)];
  });
  if (step < 2) puffs.push([12, 12, size]);
  return drawn(24, 24, (frame) => billow(frame, puffs, ramp(step < 4 ? "tlww" : "stlw")));
}

function hit(step: number): Bitmap {
  return drawn(20, 20, (frame) => {
    if (step < 2) {
      const rays = (scale: number) =>
        Array.from({ length: 16 }, (_, index) => scale * (index % 2 ? 4 : index % 4 ? 8 : 10));
      const size = step === 0 ? 0.7 : 1.05;
      fill(frame, star([10, 10], rays(size)), "orange");
      fill(frame, star([10, 10], rays(size * 0.82)), "lemon");
      fill(frame, star([10, 10], rays(size * 0.6)), "white");
      return;
    }
    for (let ray = 0; ray < 8; ray++) {
      const from = around(10, ray / 8, step === 2 ? 5.5 : 8.5);
      const spark = stroke(from, around(10, ray / 8, 9.2), step === 2 ? 1.2 : 0.75, 0.6);
      fill(frame, spark, step === 2 ? "lemon" : "gold");
    }
  });
}

function glow(): Bitmap {
  const strength = (x: number, y: number) => 1.25 * (1 - Math.hypot(x - 23.5, y - 23.5) / 24);
  return drawn(48, 48, (frame) => fill(frame, everywhere, gradient(ramp(".Y"), strength, 1)));
}

/** Three crescents that are torn open from the top, then fade from the top. */
function claw(step: number): Bitmap {
  const [top = 0, bottom = 0] =
    [
      [0, 14],
      [0, 32],
      [9, 32],
      [20, 32],
    ][step] ?? [];
  const thickness = [2.6, 3.8, 2.8, 1.8][step] ?? 0;
  const crescent = (width: number) =>
    without(ellipse(-8, 24, 21, 26), ellipse(-8 - width, 24 + width * 0.2, 21.6, 27.4));
  return inked(32, 32, (layer) => {
    for (const [left, drop] of [
      [2, 4],
      [9, 1],
      [16, 0],
    ] as const) {
      const shown = (x: number, y: number) =>
        y > Math.max(top, 1 + drop) && y < Math.min(bottom, 31) && x > left - 1;
      const gash = (width: number) => (x: number, y: number) =>
        shown(x, y) && place(crescent(width), left, drop)(x, y);
      fill(layer, gash(thickness + 0.8), step < 3 ? "red" : "rust");
      fill(layer, gash(thickness - 0.8), step < 2 ? "white" : "pink");
    }
  });
}

export function effectSprites(): Sprites {
  return {
    ...particles.all,
    bolt: particles.frames("bolt").map((frame) => centred(16, 10, frame)),
    poof: sequence(6, poof),
    hit: sequence(4, hit),
    glow: [glow()],
    claw: sequence(4, claw),
  };
}
