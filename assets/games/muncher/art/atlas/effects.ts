/** Crumbs, smoke, light and the other short-lived sprites. Lengths are pixels. */

import { type Bitmap, createBitmap, enlarge } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { ellipse, star, without } from "../../../../../tools/art/shapes/figures.ts";
import { outline, rotate } from "../../../../../tools/art/transforms.ts";
import { layered, ovalShadow, wisp } from "../../../../art/atlases/flourishes.ts";
import { openSheet, sequence } from "../../../../art/atlases/sheet.ts";
import { forEachSeat } from "./puppet.ts";

const { frame, frames, inked } = openSheet(new URL("particles.txt", import.meta.url));

const puff = (keys: string) => wisp(keys, [1.6, 2.6, 3, 2.5, 1.8, 1]);

function ring(radius: number, index: number): Bitmap {
  const band = without(ellipse(24, 24, radius), ellipse(24, 24, radius - 3.4 + index * 0.5));
  return layered(48, 48, [band, ["white", "lemon", "gold"][index] ?? "orange"]);
}

function beacon(radius: number): Bitmap {
  return layered(48, 48, [without(ellipse(24, 24, radius), ellipse(24, 24, radius - 2)), "gold"]);
}

function pop(size: number): Bitmap {
  const points = Array.from({ length: 16 }, (_, point) => size * ([14, 6, 10, 6][point % 4] ?? 0));
  return layered(28, 28, [star([14, 14], points), "gold"], [ellipse(14, 14, 5.5 * size), "white"]);
}

export function effectSprites(): Sprites {
  return {
    digit: frames("digit").map((digit) => outline(enlarge(digit, 2), colour("ink"), "square")),
    crumb: frames("crumb"),
    juice: frames("juice"),
    ember: frames("ember"),
    sparkle: frames("sparkle"),
    petal: frames("petal"),
    mote: frames("mote"),
    shard: inked("shard"),
    star: inked("star"),
    sweat: inked("sweat"),
    crown: inked("crown"),
    heart: inked("heart"),
    ...forEachSeat(
      "arrow",
      sequence(4, (turns) => outline(rotate(frame("arrow"), turns))),
    ),
    dust: puff("stl"),
    soot: puff("dst"),
    ring: [8, 13, 17, 20, 22, 23.5].map(ring),
    ...forEachSeat("beacon", [23, 20, 17.5, 15.5, 14, 13].map(beacon)),
    pop: [0.6, 1, 0.8].map(pop),
    glow: [10, 14, 19].map((radius) => layered(38, 38, [ellipse(19, 19, radius), "gold"])),
    dusk: [createBitmap(16, 16, colour("ink"))],
    shadow: [ovalShadow(14, 6)],
    "small-shadow": [ovalShadow(10, 4, "fern")],
  };
}
