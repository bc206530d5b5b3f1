/** The landmarks, lamps, borders and floors of the lands, and what their wind carries. */

import { type Bitmap, createBitmap, paint } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { ellipse, type Figure, fill, without } from "../../../../../tools/art/shapes/figures.ts";
import { noise, random } from "../../../../../tools/art/shapes/noise.ts";
import { ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { billow, emboss, extrude, type Puff } from "../../../../../tools/art/shapes/shading.ts";
import { outline } from "../../../../../tools/art/transforms.ts";
import { type Sheet, sequence } from "../../../../art/atlases/sheet.ts";
import { coast, fields, foundry, marsh, painted, snow } from "./land-sheets.ts";

const TILE = 16;
/** As many as the water has, since both are baked into the same layers. */
const FRAMES = 4;

function lined(sheet: Sheet, names: string, line: string): Sprites {
  const draw = (name: string) => sheet.frames(name).map((one) => outline(one, colour(line)));
  return Object.fromEntries(names.split(" ").map((name) => [name, draw(name)]));
}

/** It turns by one tooth over its frames. */
function gear(radius: number, teeth: number, keys: string): Bitmap[] {
  const middle = radius + 1;
  return sequence(FRAMES, (frame) => {
    const wheel: Figure = (x, y) => {
      const angle = Math.atan2(y - middle, x - middle) * teeth;
      const isTooth = Math.sin(angle - (frame / FRAMES) * 2 * Math.PI) > 0;
      return Math.hypot(x - middle, y - middle) < radius - (isTooth ? 0 : 2.2);
    };
    const bitmap = createBitmap(2 * middle, 2 * middle);
    fill(bitmap, extrude(wheel, 1), "ink");
    emboss(bitmap, without(wheel, ellipse(middle, middle, radius * 0.45)), keys);
    emboss(bitmap, ellipse(middle, middle, radius * 0.25), "dst");
    return bitmap;
  });
}

/** A willow's crown, with hanging strands down which the light runs. */
function willow(frame: number): Bitmap {
  const bitmap = createBitmap(18, 17);
  const strands: Figure = (x, y) =>
    x > 1 && x < 17 && Math.floor(x) % 2 === 0 && y > 7 && y < 12 + random(x >> 1) * 5;
  fill(bitmap, strands, (x, y) => colour((x + y - frame) % FRAMES === 0 ? "G" : "f"));
  const puffs: Puff[] = [
    [9, 4.5, 4.5],
    [4.5, 7, 4],
    [13.5, 8, 4],
    [9, 9, 3.6],
  ];
  billow(bitmap, puffs, ramp("kffgG"), 0.8);
  return bitmap;
}

/** Discs of growing size. Added to the ground one over another, they make a pool of light. */
function glow(name: string): Bitmap[] {
  return [7, 12, 18].map((radius) =>
    paint(2 * radius, 2 * radius, (x, y) => {
      const out = Math.hypot(x + 0.5 - radius, (y + 0.5 - radius) * 1.15);
      return out < radius - ((x + y) % 2) * 2 ? colour(name) : 0;
    }),
  );
}

function mist(variant: number): Bitmap {
  return paint(56, 14, (x, y) => {
    const out = Math.hypot((x - 28) / 28, (y - 7) / 7) + noise(x / 14 + variant * 5, y / 2) * 0.45;
    return out < 1 - ((x + y) % 2) * 0.2 ? colour("silver") : 0;
  });
}

/** Lines of light and shade, to be washed over a floor of any colour. */
function paving(keyAt: (x: number, y: number) => string): Bitmap[] {
  return [paint(TILE, TILE, (x, y) => colour(keyAt(x, y)))];
}

function slabs(width: number, height: number, shift = 0) {
  return (x: number, y: number) => {
    const [column, row] = [(x + Math.floor(y / height) * shift) % width, y % height];
    if (column === width - 1 || row === height - 1) return "k";
    return column === 0 || row === 0 ? "t" : ".";
  };
}

const plate = slabs(TILE, TILE);
const isRivet = (x: number, y: number) => x % 10 === 2 && y % 10 === 2;
const isTread = (x: number, y: number) => (x + y) % 4 === 0 && x % 8 < 3 === y % 8 < 4;
const isInlay = (x: number, y: number) => Math.abs(x - 7) + Math.abs(y - 7) === 6;

export function scenerySprites(): Sprites {
  return {
    ...lined(snow, "cabin igloo walrus polar-bear", "navy"),
    ...lined(marsh, "stilt-hut wagon dead-tree cauldron", "night"),
    ...lined(foundry, "crucible chimney hammer bell", "wine"),
    ...lined(coast, "lighthouse wreck whale cheese-ship", "blue"),
    ...lined(coast, "gull", "stone"),
    "street-lamp": snow.frames("street-lamp"),
    lantern: marsh.frames("lantern"),
    "signal-lamp": foundry.frames("signal-lamp"),
    mooring: coast.frames("mooring"),
    palm: coast.frames("palm"),
    pine: snow.frames("pine"),
    willow: sequence(FRAMES, willow),
    "brass-gear": gear(9, 8, "bBa"),
    "iron-gear": gear(7, 6, "dst"),
    "warm-glow": glow("orange"),
    "riveted-floor": paving((x, y) => (isRivet(x, y) ? "w" : plate(x, y))),
    "brick-floor": paving(slabs(8, 4, 4)),
    "tread-floor": paving((x, y) => (plate(x, y) === "." && isTread(x, y) ? "t" : plate(x, y))),
    "inlaid-floor": paving((x, y) => (isInlay(x, y) ? "y" : plate(x, y))),
    petal: fields.frames("petal"),
    leaf: fields.frames("leaf"),
    snowflake: fields.frames("snowflake"),
    cinder: fields.frames("cinder"),
    raindrop: coast.frames("raindrop"),
    firefly: marsh.frames("firefly"),
    "blue-wisp": marsh.frames("wisp"),
    "pink-wisp": painted(marsh.frames("wisp"), "iC", "qP"),
    mist: sequence(3, mist),
  };
}
