/** Shells, flashes, particles and the marks left on the ground. */

import type { Bitmap } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import {
  flipHorizontally,
  outline,
  recolour,
  rotate,
  transpose,
} from "../../../../../tools/art/transforms.ts";
import { openSheet, sequence } from "../../../../art/atlases/sheet.ts";

const marks = openSheet(new URL("marks.txt", import.meta.url));
const shots = openSheet(new URL("shots.txt", import.meta.url));
const particles = openSheet(new URL("particles.txt", import.meta.url));

const DIRECTIONS = ["up", "right", "down", "left"];

function shellHeadings(): Bitmap[] {
  return sequence(8, (heading) =>
    outline(rotate(shots.frame("shell", heading), Math.floor(heading / 2))),
  );
}

function muzzleFlashes(): Sprites {
  return Object.fromEntries(
    DIRECTIONS.map((direction, turns) => [
      `muzzle-${direction}`,
      shots.frames("muzzle").map((frame) => rotate(frame, turns)),
    ]),
  );
}

export function effectSprites(): Sprites {
  const scorch = marks.frame("scorch");
  const marker = outline(particles.frame("marker"), colour("ink"), "square");
  return {
    shadow: marks.frames("shadow"),
    pixel: marks.frames("pixel"),
    track: [marks.frame("track"), transpose(marks.frame("track"))],
    scorch: [scorch, rotate(scorch, 1), flipHorizontally(scorch)],
    "bullet-player": shellHeadings(),
    "bullet-enemy": shellHeadings().map((shell) => recolour(shell, "YyoR", "qqPP")),
    ...muzzleFlashes(),
    spark: shots.frames("spark"),
    dust: particles.frames("dust"),
    smoke: particles.frames("smoke"),
    sparkle: particles.frames("sparkle"),
    "debris-metal": particles.frames("debris-metal"),
    marker: [marker],
    digit: particles.frames("digit").map((digit) => outline(digit, colour("ink"), "square")),
  };
}
