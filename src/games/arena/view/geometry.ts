/** How the rules' units map to the picture, which has a rim of stands all round the field. */

import { DIRECTION_NAMES, type DirectionName } from "../../../shared/actions.ts";
import type { Point, Size } from "../../../shared/geometry.ts";
import { type ArenaLevel, TANK_SIZE } from "../model/level.ts";
import { UNIT } from "../model/snapshot.ts";

export const UNIT_PIXELS = 3;
export const RIM = 13;

const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] } as const;

export function sceneOf({ width, height }: ArenaLevel): Size {
  return { width: width * UNIT_PIXELS + 2 * RIM, height: height * UNIT_PIXELS + 2 * RIM };
}

/** Where a point of the map, in units, lies in the picture. */
export function inScene({ x, y }: Point): Point {
  return { x: RIM + x * UNIT_PIXELS, y: RIM + y * UNIT_PIXELS };
}

/** The middle, in the picture, of the tank or power-up that an entity places. */
export function middleOf({ x, y }: Point): Point {
  return inScene({ x: x / UNIT + TANK_SIZE / 2, y: y / UNIT + TANK_SIZE / 2 });
}

export function facingOf({ facing }: { facing: number }): DirectionName {
  return DIRECTION_NAMES[facing] ?? "up";
}

export function ahead({ x, y }: Point, facing: DirectionName, distance: number): Point {
  const [right, down] = STEPS[facing];
  return { x: x + right * distance, y: y + down * distance };
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
