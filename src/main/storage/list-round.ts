/** Makes a round's listing. */

import * as v from "valibot";
import { tickRate } from "../../games/registry.ts";
import type { SavedRound } from "../../shared/formats/saved-round.ts";
import { hashData } from "../../shared/hash.ts";
import { LAYOUT, type Listing, SCRATCH_SLOT } from "./listing.ts";

const namedMapSchema = v.object({ name: v.string() });

/** Hashing a setup is the slow part, so a round that is saved again passes the hash that it had. */
export function listingOf(round: SavedRound, setupHash = hashData(round.replay.setup)): Listing {
  const { id, shelf, savedAt, status, standings, isPinned, replay } = round;
  const { game, seed, seats, practice, ticks, result } = replay;
  const { rules, level, players, bots, difficulty, mode, map } = replay.setup;
  return {
    ...{ id, shelf, savedAt, status, isPinned, game, seed, seats, practice, ticks, result },
    standings,
    layout: LAYOUT,
    setup: { rules, level, players, bots, difficulty, mode },
    setupHash,
    seconds: ticks / tickRate(replay),
    mapName: v.is(namedMapSchema, map) ? map.name : undefined,
    slot: slotOf(round),
  };
}

function slotOf({ slot, isPinned, replay: { ticks, result } }: SavedRound): string | undefined {
  const isLong = slot?.untilTick !== undefined && ticks >= slot.untilTick;
  const wasFinished = slot?.name === SCRATCH_SLOT && result !== null;
  return isPinned || isLong || wasFinished ? undefined : slot?.name;
}
