/**
 * Ground, road and water, in tiles of 16 px. A road or water tile is laid where four cells meet.
 * Its number says which of them are road or water: 1 top left, 2 top right, 4 and 8 below.
 */

import { type Bitmap, createBitmap, paint } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { mix, noise, random } from "../../../../../tools/art/shapes/noise.ts";
import { ramp } from "../../../../../tools/art/shapes/ramps.ts";
import { compose } from "../../../../../tools/art/transforms.ts";
import { sequence } from "../../../../art/atlases/sheet.ts";
import { DECORS, type Decor } from "./decors.ts";
import { type Edge, LANDS, type Land } from "./lands.ts";
import { laneSprites } from "./lanes.ts";
import { obstacleSprites } from "./obstacles.ts";
import { scenerySprites } from "./scenery.ts";
import { signSprites } from "./signs.ts";

const TILE = 16;
const CORNER_SETS = 16;
const ROAD_VARIANTS = 3;
const WATER_FRAMES = 4;
/** Pixels over which a corner is rounded. More would eat into the free cell inside a bend. */
const ROUNDING = 9;

/** Roughly how many pixels inside the marked cells a pixel lies; negative outside them. */
function depthAt(corners: number, x: number, y: number, edge: Edge, seed: number): number {
  const share = (along: number) =>
    Math.min(Math.max((along + 0.5 - TILE / 2) / ROUNDING + 0.5, 0), 1);
  const row = (bits: number) => mix(bits & 1, (bits >> 1) & 1, share(x));
  const cover = mix(row(corners), row(corners >> 2), share(y));
  const depth = (cover - 0.5) * ROUNDING;
  if (edge === "built") return depth;
  // The wobble dies away towards the tile's sides, so that any two tiles join.
  const freedom = Math.min(Math.max(Math.min(x, y, TILE - 1 - x, TILE - 1 - y), 0) / 2, 1);
  const wobble = (noise(x / 3 + seed * 9, y / 3 + corners * 7) - 0.5) * 1.7 * freedom;
  return depth + wobble;
}

function road({ road: keys, roadEdge }: Land, corners: number, variant: number): Bitmap {
  const [surface = 0, light = 0, dark = 0, edge = 0] = ramp(keys);
  const isRoad = (x: number, y: number) => depthAt(corners, x, y, roadEdge, variant) > 0.6;
  const hasPebble = (x: number, y: number) => random(x + variant * 31, y + corners * 17) < 0.007;
  return paint(TILE, TILE, (x, y) => {
    if (!isRoad(x, y)) return 0;
    if (!isRoad(x, y - 1)) return edge;
    if (!isRoad(x, y - 2) || !isRoad(x - 1, y) || !isRoad(x + 1, y) || !isRoad(x, y + 1)) {
      return dark;
    }
    if (roadEdge === "built") return surface;
    if (hasPebble(x, y)) return light;
    const isGrit = random(x + 99, y + variant * 53 + corners * 19) < 0.012;
    return hasPebble(x, y - 1) || hasPebble(x - 1, y - 1) || isGrit ? dark : surface;
  });
}

function water({ water: keys, shore, isFrozen }: Land, corners: number, frame: number): Bitmap {
  const [deep = 0, shallow = 0, foam = 0, bank = 0, shade = 0, rim = 0] = ramp(keys);
  const depth = (x: number, y: number) => depthAt(corners, x, y, shore, 5) - 0.7;
  return paint(TILE, TILE, (x, y) => {
    if (depth(x, y) < -1) return 0;
    if (depth(x, y) < 0) return rim;
    if (depth(x, y - 2) < 0) return (x * 5 + y) % 7 === 0 ? shade : bank;
    if (depth(x, y - 3) < 0) return shade;
    const offshore = Math.min(depth(x, y), depth(x, y - 3));
    const phase = isFrozen ? 0 : frame / WATER_FRAMES;
    const swell = Math.sin(((x + y) / TILE + phase) * 2 * Math.PI);
    if (offshore < 0.5 + swell * 0.6) return foam;
    return offshore < 1.5 + swell * 0.6 ? shallow : deep;
  });
}

/** A ragged blot, which is washed over the ground to break it up. */
function patch(colour: number, variant: number): Bitmap {
  return paint(36, 26, (x, y) => {
    const out = Math.hypot((x - 18) / 18, (y - 13) / 13);
    return out + noise(x / 5 + variant * 11, y / 3) * 0.5 + random(x, y) * 0.12 < 1 ? colour : 0;
  });
}

function landSprites(land: Land): Sprites {
  const tiles = (sets: number, draw: typeof road) =>
    sequence(sets * CORNER_SETS, (index) =>
      draw(land, index % CORNER_SETS, Math.floor(index / CORNER_SETS)),
    );
  return {
    road: tiles(land.roadEdge === "built" ? 1 : ROAD_VARIANTS, road),
    water: tiles(land.isFrozen ? 1 : WATER_FRAMES, water),
    ripple: land.ripple,
    float: land.floats,
  };
}

function decorSprites({ colours, tufts, props, flowers }: Decor): Sprites {
  const [ground = 0, wash = 0, blot = 0, light = 0] = ramp(colours);
  return {
    ground: [createBitmap(TILE, TILE, ground)],
    wash: [createBitmap(TILE, TILE, wash)],
    light: [createBitmap(TILE, TILE, light)],
    patch: sequence(3, (variant) => patch(blot, variant)),
    tuft: tufts,
    prop: props,
    flower: flowers,
  };
}

/** Washed over water that is far from the shore, with a dithered edge. */
function depths(key: string): Bitmap[] {
  return sequence(CORNER_SETS, (corners) =>
    paint(TILE, TILE, (x, y) =>
      depthAt(corners, x, y, "worn", 3) > ((x + y) % 2) * 2.5 - 1 ? colour(key) : 0,
    ),
  );
}

/** Each entry's sprites, named `entry-part`. */
function prefixed<Entry>(entries: Record<string, Entry>, draw: (entry: Entry) => Sprites): Sprites {
  return Object.fromEntries(
    Object.entries(entries).flatMap(([name, entry]) =>
      Object.entries(draw(entry)).map(([part, frames]) => [`${name}-${part}`, frames]),
    ),
  );
}

export function terrainSprites(): Sprites {
  const sample = compose(createBitmap(TILE, TILE, colour("leaf")), [
    [road(LANDS.pasture, 0b1100, 0), 0, -6],
    [road(LANDS.pasture, 0b0011, 1), 0, 6],
  ]);
  return {
    ...prefixed(LANDS, landSprites),
    ...prefixed(DECORS, decorSprites),
    ...laneSprites(),
    ...obstacleSprites(),
    ...scenerySprites(),
    ...signSprites(),
    "pasture-road-sample": [sample],
    "sea-depths": depths("blue"),
    "bog-depths": depths("ink"),
    "metal-depths": depths("orange"),
  };
}
