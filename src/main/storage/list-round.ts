/** Makes a round's listing. */

import * as v from "valibot";
import { infoOf, tickRate } from "../../games/registry.ts";
import type { Replay } from "../../shared/formats/replay.ts";
import type { SavedRound } from "../../shared/formats/saved-round.ts";
import { hashData } from "../../shared/hash.ts";
import { LAYOUT, type Listing, SCRATCH_SLOT } from "./listing.ts";

const namedMapSchema = v.object({ name: v.string() });

/** Hashing a setup is the slow part, so a round that is saved again passes the hash that it had. */
export function listingOf(round: SavedRound, setupHash = hashData(startOf(round.replay))): Listing {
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

/** A round that is prepared afresh as it begins is the same round, whatever its upgrades were. */
function startOf({ game, setup }: Replay): object {
  if (!infoOf(game)?.hasUpgrades) return setup;
  const { level, mode = "", difficulty, carry, checkpoint = null } = setup;
  return { level, mode, difficulty, carry, checkpoint };
}

function slotOf({ slot, isPinned, replay: { ticks, result } }: SavedRound): string | undefined {
  const isLong = slot?.untilTick !== undefined && ticks >= slot.untilTick;
  const wasFinished = slot?.name === SCRATCH_SLOT && result !== null;
  return isPinned || isLong || wasFinished ? undefined : slot?.name;
}
