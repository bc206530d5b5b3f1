import type { Attempt } from "../model/setup.ts";
import { ticksSpent, type WoodsState } from "./state.ts";

export function firstAttempt(): Attempt {
  return { checkpoint: null, taken: [], knockedOut: [], isRetry: false, deaths: 0, ticks: 0 };
}

/** For Retry. A shut door drops the checkpoint, from which the missing star may be unreachable. */
export function attemptAfter(state: WoodsState): Attempt {
  const { outcome, checkpoint, loss, taken, knockedOut } = state;
  if (outcome === "won") return firstAttempt();
  const deaths = state.setup.attempt.deaths + state.deaths;
  const retry = { ...firstAttempt(), isRetry: true, deaths };
  if (checkpoint === null || loss === "door") return retry;
  const finds = firstFinds(state, taken.length, knockedOut.length);
  return { ...retry, ...finds, checkpoint, ticks: ticksSpent(state) };
}

/**
 * Restores the level to the last checkpoint touch but keeps the elapsed time. Keeping later pickups
 * or resetting the boards would let a restart improve a best time.
 */
export function attemptFromCheckpoint(state: WoodsState): Attempt {
  const { clock, taken, knockedOut } = state.atCheckpoint;
  return { ...attemptAfter(state), ...firstFinds(state, taken, knockedOut), clock };
}

/** The earliest pickups and knock-outs, and with several players who earned each. */
function firstFinds(state: WoodsState, pickups: number, knockOuts: number) {
  const taken = state.taken.slice(0, pickups);
  const knockedOut = state.knockedOut.slice(0, knockOuts);
  if (state.setup.players === 1) return { taken, knockedOut };
  const takenBy = taken.map((cell) => state.takenBy[cell] ?? null);
  const knockedOutBy = knockedOut.map((index) => state.knockedOutBy[index] ?? null);
  return { taken, knockedOut, takenBy, knockedOutBy };
}
