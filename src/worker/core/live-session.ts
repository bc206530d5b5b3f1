/** A round being played and recorded. Autopilots fill the computer's seats. */

import { type ActionList, withoutCommands } from "../../shared/actions.ts";
import { accept, refuse } from "../../shared/checked.ts";
import type { GameEvent } from "../../shared/events.ts";
import type { Loaded } from "../../shared/formats/format.ts";
import { InputLog } from "../../shared/formats/input-log.ts";
import {
  MAX_TICKS,
  type Replay,
  type RoundConfig,
  type RoundInput,
} from "../../shared/formats/replay.ts";
import { hashData } from "../../shared/hash.ts";
import { autopilotSeats } from "../../shared/round.ts";
import type { Frame, Snapshot } from "../../shared/snapshot.ts";
import { autopilotFor } from "./autopilot.ts";
import type { Autopilot, AutopilotFactory, GameDefinition } from "./definition.ts";
import { type ParsedReplay, parseReplay, record, startRecording } from "./recording.ts";
import { digest, type Run, startRun, stepRun } from "./run.ts";
import { type Save, Session } from "./session.ts";
import { verify } from "./verify.ts";

/** A copy of the run, so that resuming need not replay the round. */
export interface SavedState {
  run: Run;
  hash: number;
}

/** Whether the saved state is intact and matches the replay's last tick. */
function matchesReplay(
  { run, hash }: SavedState,
  { game, ticks, lastDigest }: ParsedReplay,
): boolean {
  try {
    return run.tick === ticks && hash === hashData(run) && digest(game, run) === lastDigest;
  } catch {
    // It came from storage, so it may have any shape at all.
    return false;
  }
}

export class LiveSession extends Session {
  private autopilots: (Autopilot | null)[] = this.recording.inputLogs.map(() => null);

  static start(game: GameDefinition, config: RoundConfig): Loaded<LiveSession> {
    const recording = startRecording(game, config);
    if (!recording.ok) return recording;
    return accept(new LiveSession(recording.value, startRun(game, recording.value.config)));
  }

  /** Resumes at the end of a replay. Without a valid saved state, it re-simulates the replay. */
  static resume(
    game: GameDefinition,
    replay: Replay,
    savedState?: SavedState,
  ): Loaded<LiveSession> {
    const parsed = parseReplay(game, replay);
    if (!parsed.ok) return parsed;
    const isUsable = savedState && matchesReplay(savedState, parsed.value);
    const run = isUsable ? accept(structuredClone(savedState.run)) : verify(parsed.value);
    return run.ok ? accept(new LiveSession(parsed.value, run.value)) : run;
  }

  /** Plays recorded input that has no checkpoints yet. */
  static rebuild(
    game: GameDefinition,
    config: RoundConfig,
    input: RoundInput,
  ): Loaded<LiveSession> {
    const started = LiveSession.start(game, config);
    if (!started.ok) return started;
    const inputLogs = input.tracks.map((track) => InputLog.read(track, input.ticks));
    if (!inputLogs.every((inputLog) => inputLog !== null))
      return refuse({ code: "invalid", field: "tracks" });
    const { recording, run } = started.value;
    while (run.tick < input.ticks && !game.result(run.state)) {
      const lists = recording.inputLogs.map((_, seat) => inputLogs[seat]?.at(run.tick) ?? []);
      stepRun(game, run, lists);
      record(recording, run);
    }
    return started;
  }

  /**
   * Until this is called, the computer's seats take their actions from the caller like any other.
   * With `drivesBots`, autopilots also play in place of the bots.
   */
  attachAutopilots(create: AutopilotFactory, drivesBots = false): this {
    const driven = autopilotSeats(this.config, drivesBots);
    this.autopilots = this.recording.inputLogs.map((_, player) =>
      driven.includes(player) ? autopilotFor(create, this.config, player) : null,
    );
    return this;
  }

  advance(ticks: number, actions: readonly ActionList[]): Frame {
    const { game } = this.recording;
    const events: GameEvent[] = [];
    const most = Math.min(ticks, MAX_TICKS - this.run.tick);
    const played: Frame["played"] = this.autopilots.some(Boolean) ? [] : undefined;
    for (let count = 0; count < most && !game.result(this.run.state); count++) {
      const fromPeople = count === 0 ? actions : actions.map(withoutCommands);
      stepRun(game, this.run, this.withAutopilots(fromPeople), events);
      record(this.recording, this.run);
      played?.push(this.run.actions);
    }
    const frame = this.frame(events);
    return played ? { ...frame, played } : frame;
  }

  savedState(): SavedState {
    return { run: structuredClone(this.run), hash: hashData(this.run) };
  }

  override save(): Save {
    return { ...super.save(), savedState: this.savedState() };
  }

  private withAutopilots(fromPeople: readonly ActionList[]): ActionList[] {
    let snapshot: Snapshot | undefined;
    return this.autopilots.map((autopilot, player) => {
      if (!autopilot) return fromPeople[player] ?? [];
      snapshot ??= this.recording.game.snapshot(this.run.state);
      return autopilot.act(snapshot);
    });
  }
}
