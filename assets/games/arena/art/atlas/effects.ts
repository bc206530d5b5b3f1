/** Shots, blasts, badges and the marks left on the floor. */

import { type Bitmap, createBitmap, stamp } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { fill, star } from "../../../../../tools/art/shapes/figures.ts";
import { noise, random } from "../../../../../tools/art/shapes/noise.ts";
import { ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { billow, type Puff } from "../../../../../tools/art/shapes/shading.ts";
import { recolour, rotate, transpose } from "../../../../../tools/art/transforms.ts";
import { ovalShadow } from "../../../../art/atlases/flourishes.ts";
import { paintRound } from "../../../../art/atlases/paint-round.ts";
import { openSheet, sequence } from "../../../../art/atlases/sheet.ts";
import { FACINGS } from "./robots.ts";

const sheet = openSheet(new URL("effects.txt", import.meta.url));

/** The colours of a fireball in each frame, from dark to light. */
const COOLING = ["Yww", "yYww", "oyYw", "RoyY", "rRoy", "mrRo", "nmrR", "ndst", "ndst"];

/** Puffs that fly apart, swelling and then shrinking, round a star that is soon gone. */
function fireball(size: number, frame: number): Bitmap {
  const image = createBitmap(size, size);
  const [middle, time] = [size / 2, (frame + 1) / COOLING.length];
  const puffs = Array.from({ length: 13 }, (_, index): Puff => {
    const angle = index * 2.4;
    const out = middle * 0.72 * Math.sqrt(time) * (1 - index / 17);
    const swell = Math.sin(Math.PI * (0.2 + time * 0.7)) * (0.24 + random(index, 4) * 0.14);
    return [middle + Math.cos(angle) * out, middle + Math.sin(angle) * out, middle * swell];
  });
  billow(image, puffs, ramp(COOLING[frame] ?? "n"));
  const spikes = Array.from({ length: 16 }, (_, index) =>
    index % 2 ? middle * 0.25 : middle * (0.6 + random(index, frame) * 0.4),
  );
  if (frame < 2) fill(image, star([middle, middle], spikes), "white");
  return image;
}

function smoke(frame: number): Bitmap {
  const image = createBitmap(11, 11);
  const radius = [1.6, 2.6, 3.4, 3.8, 3, 1.8][frame] ?? 1;
  const puffs: Puff[] = [
    [7, 6.5, radius * 0.8],
    [4.5, 4.5, radius],
  ];
  billow(image, puffs, ramp("stl"));
  return image;
}

function scorch(seed: number): Bitmap {
  return paintRound(33, (distance, turns, right, down) => {
    const reach = 7 + 9 * noise(turns * 22, seed) ** 2;
    return distance < reach - 2 || (distance < reach + 1 && (right + down) % 2) ? "k" : ".";
  });
}

/** A row of prints, down and then across, of which the view shows as many as were made. */
function printsOf(name: string): Bitmap[] {
  const [print, pitch, count] = [sheet.frame(name), 3, 8];
  const row = createBitmap(print.width, pitch * count);
  for (let index = 0; index < count; index++) stamp(row, print, 0, index * pitch);
  return [row, transpose(row)];
}

function inEveryFacing(name: string): Sprites {
  return Object.fromEntries(
    FACINGS.map((facing, turns) => [
      `${name}-${facing}`,
      sheet.frames(name).map((frame) => rotate(frame, turns)),
    ]),
  );
}

export function effectSprites(): Sprites {
  const { inked } = sheet;
  const swatches = ["ink", "slate", "white", "leaf", "gold", "red", "sky", "frost"].map((name) => [
    name,
    [createBitmap(3, 3, colour(name))],
  ]);
  return {
    ...Object.assign({}, ...["bolt", "bolt-charged", "muzzle", "nitro"].map(inEveryFacing)),
    ...Object.fromEntries(swatches),
    blast: sequence(COOLING.length, (frame) => fireball(46, frame)),
    "blast-small": sequence(COOLING.length, (frame) => fireball(20, frame)),
    smoke: sequence(6, smoke),
    scorch: sequence(3, scorch),
    shadow: [ovalShadow(19, 19)],
    skid: printsOf("skid"),
    track: printsOf("track"),
    flag: sheet.frames("flag"),
    spark: sheet.frames("spark"),
    ember: sheet.frames("ember"),
    scrap: sheet.frames("scrap"),
    glint: sheet.frames("glint"),
    arc: sheet.frames("arc"),
    cell: inked("cell"),
    crown: inked("crown"),
    digit: inked("digit"),
    tick: inked("tick").map((frame) => recolour(frame, "w", "E")),
    "plus-one": inked("plus-one"),
    marker: inked("marker"),
  };
}
