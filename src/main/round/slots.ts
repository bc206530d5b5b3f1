/** Save slots: where a round that is not worth keeping replaces the last one of its kind. */

import { tickRate } from "../../games/registry.ts";
import type { RoundConfig } from "../../shared/formats/replay.ts";
import type { SavedRound } from "../../shared/formats/saved-round.ts";
import type { RoundStatus } from "../../shared/round.ts";
import { SCRATCH_SLOT } from "../storage/listing.ts";

/** A round left within this time stays in the scratch slot. */
export const SCRATCH_SECONDS = 5;
/** A trial that people have played for this long is kept like any other run. */
const TRIAL_SECONDS = 60;

/** The slot shared by a game's barely played rounds, so they do not pile up. */
export function scratchSlot(config: RoundConfig, fromTick = 0): SavedRound["slot"] {
  const untilTick = fromTick + Math.ceil(SCRATCH_SECONDS * tickRate(config));
  return { name: SCRATCH_SLOT, untilTick };
}

/** `trial` names the slot of the editor that started it. A round that carries state in has none. */
export function slotOfNewRound(config: RoundConfig, status: RoundStatus, trial?: string) {
  if (trial) {
    const hasPeople = config.seats.length > 0;
    return { name: trial, untilTick: hasPeople ? TRIAL_SECONDS * tickRate(config) : undefined };
  }
  const carriesState = status.checkpoint !== undefined || status.scores.some((one) => one > 0);
  return carriesState ? undefined : scratchSlot(config);
}
