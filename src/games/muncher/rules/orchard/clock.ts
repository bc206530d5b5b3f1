import { ticks } from "../../../../shared/time.ts";
import type { OrchardState } from "../state.ts";

/** Ticks since the discs set off. Negative during a race's countdown. */
export function ticksRun({ tick, setup }: OrchardState): number {
  return tick - ticks(setup.tuning.raceCountdown ?? 0);
}
