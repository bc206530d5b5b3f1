/** What one attempt at a level hands on to the next. */

import type { Attempt } from "../model/setup.ts";
import { ticksSpent, type WoodsState } from "./state.ts";

export function firstAttempt(): Attempt {
  return { checkpoint: null, taken: [], deaths: 0, ticks: 0 };
}

/** Retry's. A shut door sends it to the start, since the missing star may be out of reach by then. */
export function attemptAfter(state: WoodsState): Attempt {
  const { outcome, checkpoint, loss, taken, knockedOut } = state;
  if (outcome === "won") return firstAttempt();
  const deaths = state.setup.attempt.deaths + state.deaths;
  const retry = { ...firstAttempt(), isRetry: true, deaths };
  if (checkpoint === null || loss === "door") return retry;
  const finds = { taken: [...taken], knockedOut: [...knockedOut] };
  return { ...retry, ...finds, checkpoint, ticks: ticksSpent(state) };
}

/**
 * The level as it was at the checkpoint's last touch, with all the time spent since. Keeping later
 * finds, or setting the boards back, would make a restart a short cut to a best time.
 */
export function attemptFromCheckpoint(state: WoodsState): Attempt {
  const { clock, taken, knockedOut } = state.atCheckpoint;
  return {
    ...attemptAfter(state),
    taken: state.taken.slice(0, taken),
    knockedOut: state.knockedOut.slice(0, knockedOut),
    clock,
  };
}
