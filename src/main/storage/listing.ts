/**
 * The few facts about a round that lists show. Each is stored beside its round, so that a library
 * of thousands opens without reading one replay.
 */

import * as v from "valibot";
import { tickRate } from "../../games/registry.ts";
import type { Replay } from "../../shared/formats/replay.ts";
import type { SavedRound } from "../../shared/formats/saved-round.ts";
import { hashData } from "../../shared/hash.ts";
import type { BaseSetup } from "../../shared/round.ts";

/** Increment when `Listing` changes, so that stored listings are rebuilt. */
const LAYOUT = 1;

/** Any other slot holds the trials of one editor. */
export const SCRATCH_SLOT = "scratch";

export interface Listing
  extends Pick<SavedRound, "id" | "shelf" | "savedAt" | "status" | "standings" | "isPinned">,
    Pick<Replay, "game" | "seed" | "seats" | "practice" | "ticks" | "result"> {
  layout: typeof LAYOUT;
  setup: BaseSetup;
  /** Of the whole setup, for finding rounds that start alike. */
  setupHash: number;
  seconds: number;
  mapName?: string;
  /** The slot that it is in now. */
  slot?: string;
}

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

export function isListing(document: unknown): document is Listing {
  return (document as Partial<Listing> | null | undefined)?.layout === LAYOUT;
}

function slotOf({ slot, isPinned, replay: { ticks, result } }: SavedRound): string | undefined {
  const isLong = slot?.untilTick !== undefined && ticks >= slot.untilTick;
  const wasFinished = slot?.name === SCRATCH_SLOT && result !== null;
  return isPinned || isLong || wasFinished ? undefined : slot?.name;
}

/** A game's rounds to continue, latest first. Editor trials and scratch rounds come last. */
export function waitingRounds(rounds: readonly Listing[], game: string): Listing[] {
  return rounds
    .filter((round) => round.game === game && round.shelf === "suspended")
    .sort((a, b) => Number(a.slot !== undefined) - Number(b.slot !== undefined));
}
