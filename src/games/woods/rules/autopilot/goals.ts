/** What the companion is trying to do. Lengths are pixels. */

import { distance, type Point } from "../../../../shared/geometry.ts";
import { TICKS_PER_SECOND, ticks } from "../../../../shared/time.ts";
import type { WoodsState } from "../state.ts";
import { isOnSafeGround } from "../steps/safe-ground.ts";
import { progressToDoor } from "./progress.ts";
import { type Goal, hasFailed } from "./search.ts";
import { heroOf, playInputs } from "./simulation.ts";

/** The least progress that is worth a plan. */
const GAIN = 20;
/** Following may fail at no cost, since a hero who is left behind is carried. */
const BUDGET = { vital: 5000, following: 1500 };
const RUN_HORIZON = ticks(1.5);
const REST = Array.from({ length: ticks(0.6) }, () => []);

const stride = ({ setup }: WoodsState) => setup.tuning.run / TICKS_PER_SECOND;

/** Whether the hero can stop here for long enough to make another plan. */
export function canRest(state: WoodsState): boolean {
  const later = playInputs(state, REST);
  return !hasFailed(later) && heroOf(later).grounded;
}

/** The automatic run. */
export function keepRunning(start: WoodsState): Goal {
  const far = heroOf(start).x + RUN_HORIZON * stride(start);
  return {
    progressOf: (state) => heroOf(state).x,
    isReached: (state) => heroOf(state).x >= far,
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
      progressOf(state) > progressOf(start) + GAIN &&
      isOnSafeGround(state, heroOf(state)) &&
      canRest(state),
    tickCost: 0.5 * stride(start),
    budget: BUDGET.following,
  };
}

/** The way to the door passes the lanterns, which bring a fallen partner back. */
export function goOn(start: WoodsState): Goal {
  return {
    progressOf: progressToDoor,
    isReached: (state) => progressToDoor(state) > progressToDoor(start) + GAIN && canRest(state),
    tickCost: 0.3 * stride(start),
    budget: BUDGET.vital,
  };
}

export function getClear(): Goal {
  return { progressOf: () => 0, isReached: canRest, tickCost: 1, budget: BUDGET.following };
}
