/** Puts one round into the library: as it goes, and when it ends. */

import type { Progress } from "../../shared/formats/progress.ts";
import type { Replay, RoundTerms } from "../../shared/formats/replay.ts";
import type { SavedRound } from "../../shared/formats/saved-round.ts";
import { GAMES, type GameId } from "../../shared/games/registry.ts";
import { hashData } from "../../shared/hash.ts";
import type { RoundResult } from "../../shared/round.ts";
import { valueOrFail } from "../failure.ts";
import type { Order } from "../simulation/api.ts";
import { simulation } from "../simulation/client.ts";
import { withoutEarlierSaves } from "../storage/branches.ts";
import { changeLibrary, library } from "../storage/library.ts";
import { newId } from "../storage/new-id.ts";
import {
  challengeOf,
  findProgress,
  setsRecords,
  withProgress,
  withRound,
} from "../storage/shelves.ts";
import { saveSuspended } from "../storage/suspend.ts";
import type { Kept } from "./projector.ts";
import { settleTerms } from "./terms.ts";

export interface Ending {
  result: RoundResult;
  /** The round as it now lies among the replays. */
  saved: SavedRound;
  /** The level's record before this round. */
  earlier?: Progress;
  /** The id under which the next level of a run is waiting. */
  sequel?: string;
}

/** A replay that will not change again is named by its contents, so it is never kept twice. */
export function finished({ replay, sources }: Kept, shelf: "played" | "received"): SavedRound {
  const id = `${shelf}-${hashData(replay).toString(36)}-${replay.ticks.toString(36)}`;
  return { id, shelf, savedAt: Date.now(), replay, sources };
}

export function orderToResume({ replay, shortcut }: SavedRound): Order {
  const fits = shortcut?.build === SIMULATION_BUILD;
  return { kind: "resume", replay, shortcut: fits ? shortcut.data : undefined };
}

export function keepSuspended(id: string, { replay, shortcut, sources }: Kept): Promise<void> {
  return saveSuspended({
    id,
    shelf: "suspended",
    savedAt: Date.now(),
    replay,
    sources,
    shortcut: { build: SIMULATION_BUILD, data: shortcut },
  });
}

/** For a round that is given up. It stays among the replays. */
export function keepAbandoned(id: string, kept: Kept): Promise<void> {
  const saved = finished(kept, "played");
  return changeLibrary(id, (holdings) =>
    withRound(withoutEarlierSaves(holdings, id, kept.replay), saved),
  );
}

/** Swaps the suspended round for its replay and its records, all in one write. */
export function keepEnded(id: string, kept: Kept, result: RoundResult): Ending {
  const { outcome, score, medals } = result;
  const { replay } = kept;
  const saved = finished(kept, "played");
  const challenge = challengeOf(replay);
  const earlier = findProgress(library.value.progress, challenge);
  void changeLibrary(id, (holdings) => {
    const shelved = withRound(withoutEarlierSaves(holdings, id, replay), saved);
    if (!setsRecords(replay)) return shelved;
    const won = outcome === "won";
    const deathsBefore = findProgress(holdings.progress, challenge)?.deaths ?? 0;
    return withProgress(shelved, {
      ...challenge,
      won,
      score,
      medals,
      seconds: won ? result.seconds : undefined,
      steps: won ? result.steps : undefined,
      deaths: result.deaths === undefined ? undefined : deathsBefore + result.deaths,
    });
  });
  return { result, saved, earlier };
}

/** A checkpoint waits as a round that has not begun, so that Continue leads back to it. */
export async function keepCheckpoint(id: string, terms: RoundTerms): Promise<void> {
  const client = simulation();
  const opened = await client.call((worker) => worker.open({ kind: "start", terms }));
  const { session } = valueOrFail(opened);
  const { replay } = await client.call((worker) => worker.save(session));
  await client.call((worker) => worker.close(session));
  await keepSuspended(id, { replay });
}

/** After a win, a run's next level waits in the same way, with what is carried. Gives its id. */
export async function keepSequel(
  game: GameId,
  replay: Replay,
  { outcome, carry }: RoundResult,
): Promise<string | undefined> {
  const { shelvesNextLevel, levels } = GAMES[game];
  const { level, difficulty, mode } = replay.setup;
  if (!shelvesNextLevel || outcome !== "won" || level >= levels || !setsRecords(replay))
    return undefined;
  const id = newId();
  const wish = { level: level + 1, difficulty, mode, seats: replay.seats, carry };
  await keepCheckpoint(id, await settleTerms(game, wish));
  return id;
}
