/**
 * What is laid along a road: planks, ruts, flagstones and rails. A frame fills one cell. Its number
 * says on which sides the road goes on: 1 top, 2 right, 4 bottom and 8 left.
 */

import { type Bitmap, paint } from "../../../../../tools/art/bitmap.ts";
import type { Sprites } from "../../../../../tools/art/grids.ts";
import { colour } from "../../../../../tools/art/palette.ts";
import { random } from "../../../../../tools/art/shapes/noise.ts";
import { sequence } from "../../../../art/atlases/sheet.ts";

const TILE = 16;
const HALF = TILE / 2;
const [TOP, RIGHT, BOTTOM, LEFT] = [1, 2, 4, 8];
const CROSSING = 15;
/** Pixels: a whole number of planks or sleepers. */
const BEND_LENGTH = 12;

/** A pixel's distance along a way through the cell, and from the middle of that way. */
interface Spot {
  along: number;
  aside: number;
}
type Lane = (x: number, y: number) => Spot;

const across: Lane = (x, y) => ({ along: x, aside: Math.abs(y - HALF) });
const down: Lane = (x, y) => across(y, x);

function bendRound(cornerX: number, cornerY: number): Lane {
  return (x, y) => {
    const [run, rise] = [Math.abs(x - cornerX), Math.abs(y - cornerY)];
    const turned = Math.atan2(rise, run) / (Math.PI / 2);
    return { along: turned * BEND_LENGTH, aside: Math.abs(Math.hypot(run, rise) - HALF) };
  };
}

const BENDS: [sides: number, lane: Lane][] = [
  [TOP | LEFT, bendRound(0, 0)],
  [TOP | RIGHT, bendRound(TILE, 0)],
  [BOTTOM | LEFT, bendRound(0, TILE)],
  [BOTTOM | RIGHT, bendRound(TILE, TILE)],
];

/** The straight way first. A crossing has no bends, since nobody turns there. */
function lanesOf(sides: number): Lane[] {
  if (sides === CROSSING) return [across, down];
  const joins = (pair: number) => (sides & pair) === pair;
  const bends = BENDS.filter(([pair]) => joins(pair)).map(([, lane]) => lane);
  if (bends.length === 1) return bends;
  return [joins(TOP | BOTTOM) || !(sides & (LEFT | RIGHT)) ? down : across, ...bends];
}

/** `keyAt` is given a pixel's spot on each lane, and returns its palette key. */
function laid(keyAt: (spots: Spot[], x: number, y: number) => string): Bitmap[] {
  return sequence(16, (sides) => {
    const lanes = lanesOf(sides);
    const spotsAt = (x: number, y: number) => lanes.map((lane) => lane(x + 0.5, y + 0.5));
    return paint(TILE, TILE, (x, y) => colour(keyAt(spotsAt(x, y), x, y)));
  });
}

const isAt = (spots: Spot[], aside: number) =>
  spots.some((spot) => Math.abs(spot.aside - aside) <= 0.5);

function planks([spot]: Spot[]): string {
  if (!spot || spot.aside > 6.4) return ".";
  const step = Math.floor(spot.along % 4);
  if (step === 3) return "u";
  if (step === 1 && isAt([spot], 4.5)) return "b";
  return step === 0 ? "A" : "a";
}

function ruts(spots: Spot[], x: number, y: number): string {
  if (isAt(spots, 3.5)) return random(x, y) < 0.1 ? "." : "u";
  const aside = Math.min(...spots.map((spot) => spot.aside));
  const isSlush = aside < 1 || (aside > 5 && aside < 7);
  return isSlush && random(y, x) < 0.6 ? "w" : ".";
}

function rails(spots: Spot[]): string {
  if (isAt(spots, 3.5)) return "w";
  if (isAt(spots, 2.5)) return "n";
  const nearest = spots.find(({ aside }) => aside < 6);
  return nearest && nearest.along % 4 < 2 ? "b" : ".";
}

/** Courses 4 px deep, each set off by half a stone. */
function flagstones(spots: Spot[], x: number, y: number): string {
  if (spots.every(({ aside }) => aside > 6.4)) return ".";
  const [course, along] = [y >> 2, (x + (y & 4)) % TILE];
  if (y % 4 === 3 || along % 8 === 7) return random(x, y) < 0.3 ? "G" : "s";
  return y % 4 === 0 && random(along >> 3, course) < 0.6 ? "w" : ".";
}

export function laneSprites(): Sprites {
  return {
    planks: laid(planks),
    ruts: laid(ruts),
    flagstones: laid(flagstones),
    rails: laid(rails),
  };
}
