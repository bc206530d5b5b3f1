/** Where things are drawn. Lengths are art pixels, unless they are said to be the rules' units. */

import { type Ground, type Spot, widthOf } from "../../../shared/games/muncher/cells.ts";
import { CELL, type MuncherEntity } from "../../../shared/games/muncher/snapshot.ts";
import type { Point, Size } from "../../../shared/geometry.ts";

export const CELL_PIXELS = 16;

/** How far an animal's picture reaches to each side of its middle. */
const OVERHANG = 14;

export function sizeOf(ground: Ground): Size {
  return { width: widthOf(ground) * CELL_PIXELS, height: ground.length * CELL_PIXELS };
}

export function middleOf({ column, row }: Spot): Point {
  return { x: (column + 0.5) * CELL_PIXELS, y: (row + 0.5) * CELL_PIXELS };
}

export function fromUnits({ x, y }: Point): Point {
  return { x: (x * CELL_PIXELS) / CELL, y: (y * CELL_PIXELS) / CELL };
}

/** Blends two snapshots. What jumped, by a tunnel or a step in the Orchard, is not seen on its way. */
export function glide(now: MuncherEntity, before: Point = now, blend = 1): MuncherEntity {
  const [across, down] = [before.x - now.x, before.y - now.y];
  const lag = Math.hypot(across, down) < CELL ? 1 - Math.min(blend, 1) : 0;
  return { ...now, ...fromUnits({ x: now.x + across * lag, y: now.y + down * lag }) };
}

/** A thing that is partly off one edge is also partly in at the other. */
export function atBothEdges<Thing extends Point>(thing: Thing, width: number): Thing[] {
  if (thing.x < OVERHANG) return [thing, { ...thing, x: thing.x + width }];
  if (thing.x > width - OVERHANG) return [thing, { ...thing, x: thing.x - width }];
  return [thing];
}
