import { CELL } from "../../../shared/games/tanks/geometry.ts";
import { TICKS_PER_SECOND } from "../../core/time.ts";

/** From the tuning table's speeds to the rules'. */
export function unitsPerTick(cellsPerSecond: number): number {
  return Math.round((cellsPerSecond * CELL) / TICKS_PER_SECOND);
}
