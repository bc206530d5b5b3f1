/**
 * The few facts about a round that lists show. Each is stored beside its round, so that a library
 * of thousands opens without reading one replay.
 */

import type { Replay } from "../../shared/formats/replay.ts";
import type { SavedRound } from "../../shared/formats/saved-round.ts";
import type { BaseSetup } from "../../shared/round.ts";

/** Increment when `Listing` changes, so that stored listings are rebuilt. */
export const LAYOUT = 2;

/** Any other slot holds the trials of one editor. */
export const SCRATCH_SLOT = "scratch";

/** Begins the id of a replay that came as a file or a link. */
export const IMPORTED = "received-";

export interface Listing
  extends Pick<SavedRound, "id" | "shelf" | "savedAt" | "status" | "standings" | "isPinned">,
    Pick<Replay, "game" | "seed" | "seats" | "practice" | "ticks" | "result"> {
  layout: typeof LAYOUT;
  setup: BaseSetup;
  /** Of the setup, for finding rounds that start alike. */
  setupHash: number;
  seconds: number;
  mapName?: string;
  /** The slot that it is in now. */
  slot?: string;
}

export function isListing(document: unknown): document is Listing {
  return (document as Partial<Listing> | null | undefined)?.layout === LAYOUT;
}

/** A game's rounds to continue, latest first. Editor trials and scratch rounds come last. */
export function waitingRounds(rounds: readonly Listing[], game: string): Listing[] {
  return rounds
    .filter((round) => round.game === game && round.shelf === "suspended")
    .sort((a, b) => Number(a.slot !== undefined) - Number(b.slot !== undefined));
}
