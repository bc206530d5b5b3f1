import { attemptAfter, attemptFromCheckpoint, firstAttempt } from "./attempts.ts";
import { changesFor } from "./prepare.ts";
import type { WoodsState } from "./state.ts";

/** The changes to the setup that restart the level from its start, and from the lit lantern. */
export function restartPoints(state: WoodsState): { start: object; checkpoint: object | null } {
  // Once the round is decided, a checkpoint restart is the same as Retry.
  const attempt = state.outcome ? attemptAfter(state) : attemptFromCheckpoint(state);
  return {
    start: changesFor(firstAttempt()),
    checkpoint: attempt.checkpoint === null ? null : changesFor(attempt),
  };
}
