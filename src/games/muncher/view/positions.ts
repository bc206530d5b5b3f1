/** Where things are drawn. Lengths are art pixels, unless they are said to be the rules' units. */

import { Interpolator } from "../../../main/render/interpolator.ts";
import type { Point, Size } from "../../../shared/geometry.ts";
import { clamp } from "../../../shared/numbers.ts";
import { Direction, type Ground, type Spot, widthOf } from "../model/cells.ts";
import { CELL, Flag, MUNCHER_ENTITIES, type MuncherEntity } from "../model/snapshot.ts";

export const CELL_PIXELS = 16;

/** How far an animal's picture reaches to each side of its middle. */
const OVERHANG = 14;
/** Between keepers that share a stall. */
const STALL_SPACING = 8;
/** A player's shape, from the middle of their hero and from the edge of the field. */
const SHAPE = { across: 8, down: 5, margin: 5 };

export function sizeOf(ground: Ground): Size {
  return { width: widthOf(ground) * CELL_PIXELS, height: ground.length * CELL_PIXELS };
}

export function middleOf({ column, row }: Spot): Point {
  return { x: (column + 0.5) * CELL_PIXELS, y: (row + 0.5) * CELL_PIXELS };
}

export function fromUnits({ x, y }: Point): Point {
  return { x: (x * CELL_PIXELS) / CELL, y: (y * CELL_PIXELS) / CELL };
}

/** In the rules' units. Tunnels and the Orchard's steps are jumps. */
export function createMotion(): Interpolator<MuncherEntity> {
  const { unpack } = MUNCHER_ENTITIES;
  return new Interpolator({ unpack, longestSlide: 3 * CELL, shortestJump: CELL });
}

/** A player's shape trails their hero, clear of its mouth, and stays inside the field. */
export function placeShape({ x, y, facing }: MuncherEntity, { width, height }: Size): Point {
  const { across, down, margin } = SHAPE;
  const side = facing === Direction.right ? -1 : 1;
  const end = facing === Direction.down ? -1 : 1;
  return {
    x: clamp(x + side * across, margin, width - margin),
    y: clamp(y + end * down, margin, height - margin),
  };
}

/** Duplicates something that overlaps a side edge at the opposite edge. */
export function atBothEdges<Thing extends Point>(thing: Thing, width: number): Thing[] {
  if (thing.x < OVERHANG) return [thing, { ...thing, x: thing.x + width }];
  if (thing.x > width - OVERHANG) return [thing, { ...thing, x: thing.x - width }];
  return [thing];
}

/** Spreads out keepers waiting in the same stall, so that both are visible. */
export function spreadInStalls(keepers: readonly MuncherEntity[]): MuncherEntity[] {
  const waiting = keepers.filter(({ flags }) => flags & Flag.waiting);
  return keepers.map((keeper) => {
    const sharing = waiting.filter(({ x }) => x === keeper.x);
    if (sharing.length < 2 || !sharing.includes(keeper)) return keeper;
    const place = sharing.indexOf(keeper) - (sharing.length - 1) / 2;
    return { ...keeper, x: keeper.x + place * STALL_SPACING };
  });
}
