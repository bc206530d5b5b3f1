/** A replay in memory: its config, an input log per player, and checkpoints. */

import type { ActionList } from "../../shared/actions.ts";
import { accept, refuse } from "../../shared/checked.ts";
import { decodeDigits, encodeDigits } from "../../shared/formats/digits.ts";
import type { Loaded } from "../../shared/formats/format.ts";
import { InputLog } from "../../shared/formats/input-log.ts";
import { CHECKPOINT_SECONDS, type Replay, type RoundConfig } from "../../shared/formats/replay.ts";
import { validate } from "../../shared/formats/schemas.ts";
import { inputCount } from "../../shared/round.ts";
import type { GameDefinition } from "./definition.ts";
import { digest, type Run } from "./run.ts";

export interface Recording {
  game: GameDefinition;
  config: RoundConfig;
  inputLogs: InputLog[];
  /** The digest at every checkpoint so far. */
  checkpoints: number[];
}

/** A recording read from a replay, with what the replay claims about its last tick. */
export interface ParsedReplay extends Recording, Pick<Replay, "ticks" | "result"> {
  lastDigest: number;
}

export function checkpointInterval(game: GameDefinition): number {
  return CHECKPOINT_SECONDS * game.ticksPerSecond;
}

/** Every round passes through here, so no setup reaches the rules unchecked. */
export function startRecording(game: GameDefinition, config: RoundConfig): Loaded<Recording> {
  const { seed, seats, practice, setup: given } = config;
  if (given.rules > game.rulesVersion) {
    return refuse({ code: "newer-rules", version: given.rules, supported: game.rulesVersion });
  }
  const setup = validate(game.setupSchema, game.upgradeSetup?.(given) ?? given, "setup");
  if (!setup.ok) return setup;
  if (seats.length !== given.players) return refuse({ code: "invalid", field: "seats" });
  return accept({
    game,
    config: { game: config.game, setup: setup.value, seed, seats, practice },
    inputLogs: Array.from({ length: inputCount(setup.value) }, () => new InputLog()),
    checkpoints: [],
  });
}

export function parseReplay(game: GameDefinition, replay: Replay): Loaded<ParsedReplay> {
  const started = startRecording(game, replay);
  if (!started.ok) return started;
  const { ticks, result, tracks } = replay;

  const inputLogs = tracks.map((track) => InputLog.read(track, ticks));
  if (
    inputLogs.length !== started.value.inputLogs.length ||
    !inputLogs.every((inputLog) => inputLog !== null)
  ) {
    return refuse({ code: "invalid", field: "tracks" });
  }
  const checkpoints = decodeDigits(replay.checkpoints) ?? [];
  const lastDigest = checkpoints.pop();
  const expected = Math.floor(ticks / checkpointInterval(game));
  if (lastDigest === undefined || checkpoints.length !== expected) {
    return refuse({ code: "invalid", field: "checkpoints" });
  }
  return accept({ ...started.value, inputLogs, checkpoints, ticks, result, lastDigest });
}

/** Adds the tick that `run` has just played. */
export function record({ game, inputLogs, checkpoints }: Recording, run: Run): void {
  for (const [player, inputLog] of inputLogs.entries()) inputLog.append(run.actions[player] ?? []);
  if (run.tick % checkpointInterval(game) === 0) checkpoints.push(digest(game, run));
}

export function actionsAt({ inputLogs }: Recording, tick: number): ActionList[] {
  return inputLogs.map((inputLog) => inputLog.at(tick));
}

/** The replay up to the tick that `run` has reached. */
export function writeReplay({ game, config, inputLogs, checkpoints }: Recording, run: Run): Replay {
  const passed = checkpoints.slice(0, Math.floor(run.tick / checkpointInterval(game)));
  const result = game.result(run.state);
  return {
    ...config,
    ticks: run.tick,
    tracks: inputLogs.map((inputLog) => inputLog.write(run.tick)),
    checkpoints: encodeDigits([...passed, digest(game, run)]),
    result: result && { outcome: result.outcome, score: result.score },
  };
}
