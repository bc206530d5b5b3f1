/** Dust, smoke, light and the marks that blows leave in the air. */

import type { Bitmap } from "../../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../../tools/art/grids.ts";
import {
  everywhere,
  type Figure,
  fill,
  type Point,
  star,
  stroke,
  union,
} from "../../../../../../tools/art/shapes/figures.ts";
import { mix, random } from "../../../../../../tools/art/shapes/noise.ts";
import { gradient, ramp } from "../../../../../../tools/art/shapes/ramps.ts";
import { billow, type Puff } from "../../../../../../tools/art/shapes/shading.ts";
import { openSheet, sequence } from "../../../../../art/atlases/sheet.ts";
import { branch } from "./branches.ts";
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

/** For each frame, where the gashes start and end along their sweep, and how wide they are. */
const SLASH = [
  { from: 0, to: 0.5, width: 1.8, keys: "Rw" },
  { from: 0, to: 1, width: 2.8, keys: "Rw" },
  { from: 0.3, to: 1, width: 2, keys: "Pq" },
  { from: 0.65, to: 1, width: 1.2, keys: "PP" },
];

function gash(offset: number, from: number, to: number, width: number): Figure {
  const length = Math.abs(offset) < 1 ? 1 : 0.8;
  const at = (share: number): Point => {
    const along = (mix(from, to, share) - 0.5) * length;
    const bow = offset + 3.5 - along * along * 14;
    return [15.5 + along * 19 + bow * 0.8, 16.5 + along * 27 - bow * 0.6];
  };
  const half = (shares: number[]) => branch(shares.map(at), width, 0.3);
  return union(half([0.55, 0.37, 0.18, 0]), half([0.55, 0.7, 0.85, 1]));
}

function claw({ from, to, width, keys }: (typeof SLASH)[number]): Bitmap {
  return inked(32, 32, (layer) => {
    for (const offset of [-7.5, 0, 7.5]) {
      fill(layer, gash(offset, from, to, width), keys.charAt(0));
      fill(layer, gash(offset + 0.4, from, to, width - 0.9), keys.charAt(1));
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
    claw: SLASH.map(claw),
  };
}
