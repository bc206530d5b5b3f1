/** From the tuning table's seconds and cells to the rules' ticks and units. */

import { CELL } from "../../../shared/games/tanks/geometry.ts";
import { tanksInfo } from "../../../shared/games/tanks/info.ts";

export function ticks(seconds: number): number {
  return Math.round(seconds * tanksInfo.ticksPerSecond);
}

export function unitsPerTick(cellsPerSecond: number): number {
  return Math.round((cellsPerSecond * CELL) / tanksInfo.ticksPerSecond);
}

/** One tick of a timer that stops at zero. */
export function countDown(timer: number): number {
  return Math.max(timer - 1, 0);
}
