/** What the companion is trying to do. Lengths are pixels. */

import { distance, type Point } from "../../../../shared/geometry.ts";
import { TICKS_PER_SECOND, ticks } from "../../../../shared/time.ts";
import type { WoodsState } from "../state.ts";
import { isOnSafeGround } from "../steps/safe-ground.ts";
import { progressToDoor } from "./progress.ts";
import { type Goal, hasFailed } from "./search.ts";
import { heroOf, playInputs, waiting } from "./simulation.ts";

/** The least progress that is worth a plan. */
const GAIN = 20;
/** Following may fail at no cost, since a hero who is left behind is carried. */
const BUDGET = { vital: 5000, following: 3000 };
const RUN_HORIZON = ticks(1.5);
const REST = waiting(ticks(0.6));

const stride = ({ setup }: WoodsState) => setup.tuning.run / TICKS_PER_SECOND;

export const isSafe = (state: WoodsState) => isOnSafeGround(state, heroOf(state));

/** Whether the hero can stop here for long enough to make another plan. */
export function canRest(state: WoodsState): boolean {
  const later = playInputs(state, REST);
  return !hasFailed(later) && heroOf(later).grounded;
}

/**
 * The automatic run. Knives are timed for whoever is in front, so if it is ahead of `people`, who
 * were seen on tick `seenAt`, it lets them by at the next step in the ground.
 */
export function keepRunning(start: WoodsState, people: readonly Point[], seenAt: number): Goal {
  const far = heroOf(start).x + RUN_HORIZON * stride(start);
  const front = people.length > 0 ? Math.max(...people.map(({ x }) => x)) : Infinity;
  const leadOf = (state: WoodsState) =>
    Math.max(heroOf(state).x - front - (state.tick - seenAt) * stride(start), 0);
  return {
    progressOf: (state) => heroOf(state).x - 2 * leadOf(state),
    isReached: (state) =>
      heroOf(state).x >= far || (leadOf(state) > 0 && state.tick >= start.tick + RUN_HORIZON),
    tickCost: 0.8 * stride(start),
    budget: BUDGET.vital,
  };
}

/** It stops only on safe ground, so a partner who is carried to it is safe too. */
export function follow(start: WoodsState, partner: Point): Goal {
  const progressOf = (state: WoodsState) => -distance(heroOf(state), partner);
  return {
    progressOf,
    isReached: (state) =>
      progressOf(state) > progressOf(start) + GAIN && isSafe(state) && canRest(state),
    tickCost: 0.5 * stride(start),
    budget: BUDGET.following,
  };
}

/** Makes for the last lantern. Any lantern on the way brings a fallen person back as well. */
export function reachLantern(start: WoodsState, last: number): Goal {
  const progressOf = (state: WoodsState) => -Math.abs(last - progressToDoor(state));
  const enough = Math.min(progressOf(start) + GAIN, 0);
  return {
    progressOf,
    isReached: (state) => progressOf(state) >= enough && canRest(state),
    tickCost: 0.3 * stride(start),
    budget: BUDGET.vital,
  };
}

export function getClear(): Goal {
  return { progressOf: () => 0, isReached: canRest, tickCost: 1, budget: BUDGET.following };
}
