/** A round being played and recorded. Autopilots fill the computer's seats. */

import { type ActionList, withoutCommands } from "../../shared/actions.ts";
import { accept, refuse } from "../../shared/checked.ts";
import type { GameEvent } from "../../shared/events.ts";
import type { Loaded } from "../../shared/formats/format.ts";
import {
  MAX_TICKS,
  type Replay,
  type RoundInput,
  type RoundTerms,
} from "../../shared/formats/replay.ts";
import { Tape } from "../../shared/formats/tape.ts";
import { hashData } from "../../shared/hash.ts";
import type { Frame, Snapshot } from "../../shared/snapshot.ts";
import type { Autopilot, AutopilotMaker, GameDefinition } from "./definition.ts";
import { type Claim, readRecording, record, startRecording } from "./recording.ts";
import { digest, type Run, startRun, stepRun } from "./run.ts";
import { type Save, Session } from "./session.ts";
import { verify } from "./verify.ts";

/** A run put aside, so that resuming need not replay the round. */
export interface Shortcut {
  run: Run;
  hash: number;
}

/** Whether the shortcut is undamaged, and is the last moment of this very replay. */
function leadsToEnd({ run, hash }: Shortcut, { game, ticks, lastDigest }: Claim): boolean {
  try {
    return run.tick === ticks && hash === hashData(run) && digest(game, run) === lastDigest;
  } catch {
    // It came from storage, so it may have any shape at all.
    return false;
  }
}

export class LiveSession extends Session {
  private autopilots: (Autopilot | null)[] = this.recording.tapes.map(() => null);

  static start(game: GameDefinition, terms: RoundTerms): Loaded<LiveSession> {
    const recording = startRecording(game, terms);
    if (!recording.ok) return recording;
    return accept(new LiveSession(recording.value, startRun(game, recording.value.terms)));
  }

  /** Carries on from the end of a replay. Without a sound shortcut, the replay rebuilds the state. */
  static resume(game: GameDefinition, replay: Replay, shortcut?: Shortcut): Loaded<LiveSession> {
    const claim = readRecording(game, replay);
    if (!claim.ok) return claim;
    const isUsable = shortcut && leadsToEnd(shortcut, claim.value);
    const run = isUsable ? accept(structuredClone(shortcut.run)) : verify(claim.value);
    return run.ok ? accept(new LiveSession(claim.value, run.value)) : run;
  }

  /** Plays recorded input that has no checkpoints yet. */
  static rebuild(game: GameDefinition, terms: RoundTerms, input: RoundInput): Loaded<LiveSession> {
    const started = LiveSession.start(game, terms);
    if (!started.ok) return started;
    const tapes = input.tracks.map((track) => Tape.read(track, input.ticks));
    if (!tapes.every((tape) => tape !== null)) return refuse({ code: "invalid", field: "tracks" });
    const { recording, run } = started.value;
    while (run.tick < input.ticks && !game.result(run.state)) {
      const lists = recording.tapes.map((_, seat) => tapes[seat]?.at(run.tick) ?? []);
      stepRun(game, run, lists);
      record(recording, run);
    }
    return started;
  }

  /** Until this is called, the computer's seats take their actions from the caller like any other. */
  seatAutopilots(create: AutopilotMaker): this {
    const { seats, setup } = this.terms;
    this.autopilots = this.recording.tapes.map((_, player) =>
      seats[player]?.computer ? create(setup, player) : null,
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

  shortcut(): Shortcut {
    return { run: structuredClone(this.run), hash: hashData(this.run) };
  }

  override save(): Save {
    return { ...super.save(), shortcut: this.shortcut() };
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
