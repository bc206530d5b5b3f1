import { TICKS_PER_SECOND } from "../../../shared/time.ts";
import { CELL } from "../model/geometry.ts";
import type { Tuning } from "../model/setup.ts";

const DIAGONAL = Math.sqrt(0.5);
/** A step of one unit along each of a bullet's headings, which are eighths of a turn from up. */
export const HEADING_X = [0, DIAGONAL, 1, DIAGONAL, 0, -DIAGONAL, -1, -DIAGONAL];
export const HEADING_Y = [-1, -DIAGONAL, 0, DIAGONAL, 1, DIAGONAL, 0, -DIAGONAL];

/** From the tuning table's speeds to the rules'. */
export function unitsPerTick(cellsPerSecond: number): number {
  return Math.round((cellsPerSecond * CELL) / TICKS_PER_SECOND);
}

/** The speed, in units a tick, that a sliding tank loses in each tick. */
export function frictionOf({ iceFriction }: Pick<Tuning, "iceFriction">): number {
  return unitsPerTick(iceFriction) / TICKS_PER_SECOND;
}
