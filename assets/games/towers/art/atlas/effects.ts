/** Bullets, flashes, smoke and the other short-lived sprites. Lengths are pixels. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import {
  ellipse,
  type Figure,
  type Point,
  star,
  stroke,
  without,
} from "../../../../../tools/art/shapes/figures.ts";
import { random } from "../../../../../tools/art/shapes/noise.ts";
import { ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { billow, type Puff } from "../../../../../tools/art/shapes/shading.ts";
import { swing } from "../../../../../tools/art/shapes/solids.ts";
import { outline, rotate } from "../../../../../tools/art/transforms.ts";
import { layered, ovalShadow, wisp } from "../../../../art/atlases/flourishes.ts";
import { openSheet, sequence } from "../../../../art/atlases/sheet.ts";

const { frame, frames, inked } = openSheet(new URL("particles.txt", import.meta.url));

const HEADINGS = 16;

/** A square frame for each heading. `at` gives the point so far ahead of its middle. */
function aimed(side: number, draw: (at: (ahead: number) => Point) => [Figure, string][]) {
  return sequence(HEADINGS, (heading) => {
    const at = (ahead: number): Point => {
      const [x, y] = swing(ahead, 0, (heading * 360) / HEADINGS);
      return [side / 2 + x, side / 2 + y];
    };
    return layered(side, side, ...draw(at));
  });
}

function muzzleFlash(size: number): Bitmap[] {
  return aimed(14, (at) => [
    [stroke(at(0), at(size * 2), size, 0.6), "orange"],
    [stroke(at(-0.3), at(size * 1.4), size * 0.75, 0.5), "lemon"],
    [stroke(at(-0.5), at(size * 0.5), size * 0.45), "white"],
  ]);
}

/** A ring of puffs that spreads and shrinks away, with a ramp for each frame. */
function cloud(radius: number, ramps: string[], flatness = 1): Bitmap[] {
  const middle = Math.ceil(radius * 1.25);
  return ramps.map((keys, index) => {
    const age = index / (ramps.length - 1);
    const size = radius * (0.5 - 0.36 * age ** 2) * flatness;
    const puffs = Array.from({ length: 7 }, (_, puff): Puff => {
      const [x, y] = swing(radius * (0.3 + 0.7 * Math.sqrt(age)), 0, puff * 51 - 80);
      return [middle + x, middle + y * flatness, size * (0.7 + random(puff) * 0.5)];
    });
    if (age < 0.5 && flatness === 1) puffs.push([middle, middle, radius * (0.6 - age * 0.5)]);
    const bitmap = createBitmap(middle * 2, middle * 2);
    billow(bitmap, puffs, ramp(keys));
    return outline(bitmap, colour(keys.charAt(0)));
  });
}

const smoke = (keys: string) => wisp(keys, [1.4, 2.2, 2.8, 2.4, 1.7, 1]);

function ring(radius: number, name: string): Bitmap {
  const oval = (across: number) => ellipse(14, 10, across, across * 0.7);
  return layered(28, 20, [without(oval(radius), oval(radius - 1.5)), name]);
}

function pop(size: number): Bitmap {
  const points = Array.from({ length: 16 }, (_, point) => size * ([8, 3, 6, 3][point % 4] ?? 0));
  return layered(16, 16, [star([8, 8], points), "gold"], [ellipse(8, 8, 3 * size), "white"]);
}

export function effectSprites(): Sprites {
  const chevron = frame("chevron");
  return {
    coin: inked("coin"),
    "small-coin": inked("small-coin"),
    digit: frames("digit").map((digit) => outline(digit, colour("ink"), "square")),
    scrap: frames("scrap").map((piece) => outline(piece, colour("night"))),
    rubble: inked("rubble"),
    "broken-heart": inked("broken-heart"),
    spark: frames("spark"),
    clink: frames("clink"),
    sparkle: frames("sparkle"),
    flame: frames("flame"),
    confetti: frames("confetti"),
    swatch: frames("swatch"),
    mote: frames("mote"),
    chevron: sequence(4, (turns) => rotate(chevron, turns)),
    "bullet-normal": inked("cannonball"),
    "bullet-gun": [outline(frame("pellet"), colour("rust"))],
    "bullet-sniper": aimed(12, (at) => [
      [stroke(at(-5), at(3), 0.6), "white"],
      [stroke(at(-5), at(-3.5), 1), "sky"],
      [stroke(at(2.5), at(5), 1.3, 0.4), "silver"],
    ]).map((bolt) => outline(bolt, colour("navy"))),
    "flash-normal": muzzleFlash(3.2),
    "flash-gun": muzzleFlash(2.1),
    pop: [pop(0.7), pop(1)],
    burst: cloud(7, ["oYww", "RoyY", "slww", "tlww", "tlww", "tlw"]),
    blast: cloud(15, ["yYww", "oyYw", "RoyY", "rRoy", "mrRo", "ndst", "stl", "tlw"]),
    dust: cloud(11, ["aAww", "aAww", "aAww", "aAw", "aAw", "aAw"], 0.6),
    steam: smoke("lww"),
    soot: smoke("ndst"),
    ring: [5, 8, 10.5, 12, 13].map((radius) => ring(radius, radius < 10 ? "white" : "lemon")),
    alarm: [6, 9, 11, 12.5, 13.5].map((radius) => ring(radius, "red")),
    "shadow-small": [ovalShadow(10, 4)],
    "shadow-medium": [ovalShadow(18, 7)],
    "shadow-large": [ovalShadow(26, 9)],
  };
}
