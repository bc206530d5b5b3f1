/** A replay while it is being made or watched: its terms, a tape per player, and checkpoints. */

import type { ActionList } from "../../shared/actions.ts";
import { accept, refuse } from "../../shared/checked.ts";
import { decodeDigits, encodeDigits } from "../../shared/formats/digits.ts";
import type { Loaded } from "../../shared/formats/format.ts";
import { CHECKPOINT_SECONDS, type Replay, type RoundTerms } from "../../shared/formats/replay.ts";
import { validate } from "../../shared/formats/schemas.ts";
import { Tape } from "../../shared/formats/tape.ts";
import { listsIn } from "../../shared/round.ts";
import type { GameDefinition } from "./definition.ts";
import { digest, type Run } from "./run.ts";

export interface Recording {
  game: GameDefinition;
  terms: RoundTerms;
  tapes: Tape[];
  /** The digest at every checkpoint so far. */
  checkpoints: number[];
}

/** A recording read from a replay, with what the replay claims about its last tick. */
export interface Claim extends Recording, Pick<Replay, "ticks" | "result"> {
  lastDigest: number;
}

export function checkpointInterval(game: GameDefinition): number {
  return CHECKPOINT_SECONDS * game.ticksPerSecond;
}

/** Every round passes through here, so no setup reaches the rules unchecked. */
export function startRecording(game: GameDefinition, terms: RoundTerms): Loaded<Recording> {
  const { seed, seats, practice, setup: given } = terms;
  if (given.rules > game.rulesVersion) {
    return refuse({ code: "newer-rules", version: given.rules, supported: game.rulesVersion });
  }
  const setup = validate(game.setupSchema, game.upgradeSetup?.(given) ?? given, "setup");
  if (!setup.ok) return setup;
  if (seats.length !== given.players) return refuse({ code: "invalid", field: "seats" });
  return accept({
    game,
    terms: { game: terms.game, setup: setup.value, seed, seats, practice },
    tapes: Array.from({ length: listsIn(setup.value) }, () => new Tape()),
    checkpoints: [],
  });
}

export function readRecording(game: GameDefinition, replay: Replay): Loaded<Claim> {
  const started = startRecording(game, replay);
  if (!started.ok) return started;
  const { ticks, result, tracks } = replay;

  const tapes = tracks.map((track) => Tape.read(track, ticks));
  if (tapes.length !== started.value.tapes.length || !tapes.every((tape) => tape !== null)) {
    return refuse({ code: "invalid", field: "tracks" });
  }
  const checkpoints = decodeDigits(replay.checkpoints) ?? [];
  const lastDigest = checkpoints.pop();
  const expected = Math.floor(ticks / checkpointInterval(game));
  if (lastDigest === undefined || checkpoints.length !== expected) {
    return refuse({ code: "invalid", field: "checkpoints" });
  }
  return accept({ ...started.value, tapes, checkpoints, ticks, result, lastDigest });
}

/** Adds the tick that `run` has just played. */
export function record({ game, tapes, checkpoints }: Recording, run: Run): void {
  for (const [player, tape] of tapes.entries()) tape.append(run.actions[player] ?? []);
  if (run.tick % checkpointInterval(game) === 0) checkpoints.push(digest(game, run));
}

export function actionsAt({ tapes }: Recording, tick: number): ActionList[] {
  return tapes.map((tape) => tape.at(tick));
}

/** The replay up to the tick that `run` has reached. */
export function writeReplay({ game, terms, tapes, checkpoints }: Recording, run: Run): Replay {
  const passed = checkpoints.slice(0, Math.floor(run.tick / checkpointInterval(game)));
  const result = game.result(run.state);
  return {
    ...terms,
    ticks: run.tick,
    tracks: tapes.map((tape) => tape.write(run.tick)),
    checkpoints: encodeDigits([...passed, digest(game, run)]),
    result: result && { outcome: result.outcome, score: result.score },
  };
}
