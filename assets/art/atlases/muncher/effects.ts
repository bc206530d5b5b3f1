/** Crumbs, smoke, light and the other short-lived sprites. Lengths are pixels. */

import { type Bitmap, createBitmap, enlarge } from "../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../tools/art/grids.ts";
import { colour } from "../../../../tools/art/palette.ts";
import { ellipse, type Figure, fill, star, without } from "../../../../tools/art/shapes/figures.ts";
import { ramp } from "../../../../tools/art/shapes/ramps.ts";
import { billow } from "../../../../tools/art/shapes/shading.ts";
import { outline, rotate } from "../../../../tools/art/transforms.ts";
import { openSheet, sequence } from "../sheet.ts";
import { forBothPlayers } from "./puppet.ts";

const { frame, frames } = openSheet(new URL("particles.txt", import.meta.url));
const inked = (name: string) => frames(name).map((one) => outline(one));

function drawn(width: number, height: number, ...layers: [Figure, string][]): Bitmap {
  const bitmap = createBitmap(width, height);
  for (const [figure, name] of layers) fill(bitmap, figure, name);
  return bitmap;
}

function puff(keys: string): Bitmap[] {
  return [1.6, 2.6, 3, 2.5, 1.8, 1].map((radius) => {
    const bitmap = createBitmap(6, 6);
    billow(bitmap, [[3, 3, radius]], ramp(keys));
    return bitmap;
  });
}

function ring(radius: number, index: number): Bitmap {
  const band = without(ellipse(24, 24, radius), ellipse(24, 24, radius - 3.4 + index * 0.5));
  return drawn(48, 48, [band, ["white", "lemon", "gold"][index] ?? "orange"]);
}

function beacon(radius: number): Bitmap {
  return drawn(48, 48, [without(ellipse(24, 24, radius), ellipse(24, 24, radius - 1.6)), "lemon"]);
}

function pop(size: number): Bitmap {
  const points = Array.from({ length: 16 }, (_, point) => size * ([14, 6, 10, 6][point % 4] ?? 0));
  return drawn(28, 28, [star([14, 14], points), "gold"], [ellipse(14, 14, 5.5 * size), "white"]);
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
    heart: inked("heart"),
    ...forBothPlayers(
      "arrow",
      sequence(4, (turns) => outline(rotate(frame("arrow"), turns))),
    ),
    dust: puff("stl"),
    soot: puff("dst"),
    ring: [8, 13, 17, 20, 22, 23.5].map(ring),
    ...forBothPlayers("beacon", [23, 20, 17.5, 15.5, 14, 13].map(beacon)),
    pop: [0.6, 1, 0.8].map(pop),
    glow: [10, 14, 19].map((radius) => drawn(38, 38, [ellipse(19, 19, radius), "gold"])),
    dusk: [createBitmap(16, 16, colour("ink"))],
    shadow: [drawn(14, 6, [ellipse(7, 3, 7, 3), "ink"])],
    "small-shadow": [drawn(10, 4, [ellipse(5, 2, 5, 2), "fern"])],
  };
}
