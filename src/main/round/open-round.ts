/** The ways into a round. */

import type { RoundTerms } from "../../shared/formats/replay.ts";
import type { SavedRound } from "../../shared/formats/saved-round.ts";
import type { GameId } from "../../shared/games/registry.ts";
import { refreshLibrary } from "../storage/library.ts";
import { newId } from "../storage/new-id.ts";
import { LiveRound } from "./live-round.ts";
import { Projector } from "./projector.ts";
import { orderToResume } from "./round-keeper.ts";

export async function findRound(game: GameId, id?: string): Promise<SavedRound | undefined> {
  if (id === undefined) return undefined;
  const { rounds } = await refreshLibrary();
  return rounds.find((round) => round.id === id && round.replay.game === game);
}

export async function startRound(
  game: GameId,
  terms: RoundTerms,
  sources?: string[],
  id = newId(),
): Promise<LiveRound> {
  const projector = await Projector.open(game, { kind: "start", terms }, sources);
  return new LiveRound(projector, id, "playing");
}

/** One that has not begun has nothing to catch up with, so it starts as a new round would. */
export async function resumeRound(game: GameId, saved: SavedRound): Promise<LiveRound> {
  const projector = await Projector.open(game, orderToResume(saved), saved.sources);
  return new LiveRound(projector, saved.id, saved.replay.ticks === 0 ? "playing" : "paused");
}
