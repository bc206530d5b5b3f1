/** Bullets, flashes, smoke and the other short-lived sprites. Lengths are pixels. */

import { type Bitmap, createBitmap } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { ellipse, star, stroke, without } from "../../../../../tools/art/shapes/figures.ts";
import { random } from "../../../../../tools/art/shapes/noise.ts";
import { ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { billow, type Puff } from "../../../../../tools/art/shapes/shading.ts";
import { swing } from "../../../../../tools/art/shapes/solids.ts";
import { outline } from "../../../../../tools/art/transforms.ts";
import { layered, ovalShadow, wisp } from "../../../../art/atlases/flourishes.ts";
import { openSheet, sequence } from "../../../../art/atlases/sheet.ts";

const { frames, inked } = openSheet(new URL("particles.txt", import.meta.url));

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

function scorch(variant: number): Bitmap {
  const radii = Array.from({ length: 18 }, (_, point) =>
    point % 2 ? 4 : 5 + random(point, variant) * 3,
  );
  const blot = star([8, 8], radii);
  return layered(16, 12, [(x, y) => blot(x, y / 0.75), "ink"]);
}

/** A shaft of light that tapers upwards. */
function pillar(half: number): Bitmap {
  const shaft = (share: number) => stroke([9, 48 - half], [9, 2], half * share, share);
  return layered(18, 48, [shaft(1), "gold"], [shaft(0.8), "lemon"], [shaft(0.5), "white"]);
}

export function effectSprites(): Sprites {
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
    mote: frames("mote"),
    burst: cloud(7, ["oYww", "RoyY", "slww", "tlww", "tlww", "tlw"]),
    blast: cloud(15, ["yYww", "oyYw", "RoyY", "rRoy", "mrRo", "ndst", "stl", "tlw"]),
    shellburst: cloud(8, ["oYww", "RoyYw", "rRoyY", "rRoy", "stlw", "tlw"]),
    "shellburst-large": cloud(11, ["oYww", "RoyYw", "rRoyY", "rRoy", "mrRo", "stlw", "tlw"]),
    clod: inked("clod"),
    scorch: sequence(3, scorch),
    pillar: [3, 8, 7, 5, 3, 1.5].map(pillar),
    star: inked("star"),
    boost: inked("boost"),
    rallied: inked("rallied"),
    jammed: inked("jammed"),
    "rally-ring": [10, 11, 12, 11].map((radius) => outline(ring(radius, "lemon"), colour("red"))),
    "ghost-burst": cloud(7, ["eEww", "GeEw", "gGeE", "pPGe", "npP", "npP"]),
    "ghost-blast": cloud(15, ["eEww", "GeEw", "gGeE", "pgGe", "npPq", "npP", "npP"]),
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
