/** Starts, loads and resumes rounds. */

import type { GameId } from "../../games/registry.ts";
import type { RoundConfig } from "../../shared/formats/replay.ts";
import type { SavedRound } from "../../shared/formats/saved-round.ts";
import { newId } from "../storage/new-id.ts";
import { findRound, restoreRound } from "../storage/rounds.ts";
import { InputRecorder } from "./input-recorder.ts";
import { LiveRound } from "./live-round.ts";
import { recoverJournals } from "./recover.ts";
import { RoundSaver } from "./round-saver.ts";
import { SessionRunner } from "./session-runner.ts";
import { slotOfNewRound } from "./slots.ts";
import type { RoundDetails } from "./store-save.ts";

/** Recovers journals first, so the round includes unsaved input from any tab. */
export async function loadRound(game: GameId, id?: string): Promise<SavedRound | undefined> {
  if (id === undefined) return undefined;
  await recoverJournals();
  const round = await findRound(id);
  return round?.replay.game === game ? round : undefined;
}

/** `trial` is the save slot of the editor that starts it, if one does. */
export async function startRound(
  game: GameId,
  config: RoundConfig,
  { trial, ...details }: Pick<RoundDetails, "sources" | "parameters"> & { trial?: string },
): Promise<LiveRound> {
  const recorder = new InputRecorder(config, undefined, !details.sources);
  const runner = await SessionRunner.open(
    game,
    { kind: "start", config },
    { ...details, recorder },
  );
  const { status } = await runner.save();
  const slot = slotOfNewRound(config, status, trial);
  const saver = new RoundSaver(runner, recorder, { ...details, id: newId(), slot });
  return new LiveRound(runner, saver, "playing");
}

/**
 * A finished round opens on its result, an unstarted one plays at once, and any other opens paused.
 * An archived round returns to Continue.
 */
export async function resumeRound(game: GameId, saved: SavedRound): Promise<LiveRound> {
  const { replay, savedState, sources } = saved;
  const state = savedState?.build === SIMULATION_BUILD ? savedState.data : undefined;
  const recorder = new InputRecorder(replay, replay, !sources);
  const request = { kind: "resume", replay, savedState: state } as const;
  const runner = await SessionRunner.open(game, request, { sources, recorder });
  const saver = new RoundSaver(runner, recorder, saved, saved);
  const { result } = runner.frame.value;
  if (result) return new LiveRound(runner, saver, { result, saved });
  if (saved.shelf === "played") await restoreRound(saved);
  return new LiveRound(runner, saver, replay.ticks === 0 ? "playing" : "paused");
}
