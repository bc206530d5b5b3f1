/** Stores the worker's save. A finished round also stores its records and the next round. */

import { isRun, lastLevel } from "../../games/levels.ts";
import { GAMES, isGameId } from "../../games/registry.ts";
import type { Replay } from "../../shared/formats/replay.ts";
import type { SavedRound } from "../../shared/formats/saved-round.ts";
import type { RoundResult } from "../../shared/round.ts";
import { valueOrFail } from "../failure.ts";
import type { Save } from "../simulation/api.ts";
import { simulation } from "../simulation/client.ts";
import { newId } from "../storage/new-id.ts";
import { finishRound, saveRound } from "../storage/rounds.ts";
import { prepareRound, type RoundOptions, retryConfig } from "./prepare-round.ts";

/** What a stored round has that the worker does not know. */
export type RoundDetails = Pick<SavedRound, "id" | "slot" | "sources" | "parameters">;

/** How the round that follows differs. If a room goes on to it, the same setup replaces this copy. */
type Following = Partial<Pick<RoundOptions, "seats" | "isOnline">>;

export async function storeSave(
  details: RoundDetails,
  save: Save,
  writer = newId(),
  following?: Following,
) {
  const round = toRound(details, save);
  if (!save.result) return saveRound(round, writer);
  // If the next level cannot be loaded, the result still shows, and Next says what is wrong.
  const next = await nextRound({ ...save.replay, ...following }, save.result).catch(
    () => undefined,
  );
  return finishRound(round, writer, save.result, next);
}

function toRound(details: RoundDetails, save: Save): SavedRound {
  const { replay, status, result, savedState } = save;
  const { id, slot, sources, parameters } = details;
  return {
    ...{ id, slot, sources, parameters, replay, status },
    standings: result?.standings,
    shelf: replay.result ? "played" : "suspended",
    savedAt: Date.now(),
    savedState:
      savedState && replay.ticks > 0 ? { build: SIMULATION_BUILD, data: savedState } : undefined,
  };
}

/** The checkpoint or next campaign level, as an unstarted round to list under Continue. */
async function nextRound(
  replay: Replay & Following,
  result: RoundResult,
): Promise<SavedRound | undefined> {
  const config = await configAfter(replay, result);
  if (!config) return undefined;
  const save = valueOrFail(await simulation().call((worker) => worker.rebuild(config)));
  return toRound({ id: newId() }, save);
}

async function configAfter(replay: Replay & Following, { outcome, carry, retry }: RoundResult) {
  const { game, seats, practice, isOnline } = replay;
  const { level, difficulty, mode } = replay.setup;
  if (!isGameId(game)) return undefined;
  if (retry?.isPartWay) {
    // A room that chose to retry from the start would leave the checkpoint behind on every device.
    const isOptional = isOnline && GAMES[game].unrankedCheckpoints;
    return isOptional ? undefined : retryConfig(replay, retry.changes);
  }
  // In a bots-only game the next level starts in the editor, so there is no round to store.
  const goesOn = isRun(game, mode) && seats.length > 0 && level < lastLevel(game, mode);
  if (outcome !== "won" || !goesOn) return undefined;
  return prepareRound(game, {
    level: level + 1,
    difficulty,
    mode,
    seats,
    carry,
    practice,
    isOnline,
  });
}
