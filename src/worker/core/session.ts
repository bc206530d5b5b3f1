/** What a live round and a watched one have in common: a run, its recording, and frames to send. */

import type { ActionList } from "../../shared/actions.ts";
import type { GameEvent } from "../../shared/events.ts";
import type { Replay, RoundConfig } from "../../shared/formats/replay.ts";
import type { RestartPoints, RoundResult, RoundStatus } from "../../shared/round.ts";
import { type Frame, packTerrain } from "../../shared/snapshot.ts";
import { actionsAt, type Recording, writeReplay } from "./recording.ts";
import { type Run, startRun, stepRun } from "./run.ts";

/** What is stored of a round, at one tick. */
export interface Save {
  replay: Replay;
  status: RoundStatus;
  result: RoundResult | null;
  savedState?: unknown;
}

export abstract class Session {
  private sentRevision: number | null = null;

  constructor(
    protected readonly recording: Recording,
    public run: Run,
  ) {}

  /**
   * Held actions apply to every tick, and commands to the first. It stops early at the end,
   * and where a replay could hold no more.
   */
  abstract advance(ticks: number, actions: readonly ActionList[]): Frame;

  get config(): RoundConfig {
    return this.recording.config;
  }

  /** A frame for a view that has seen no earlier ones, so it repeats the current music. */
  currentFrame(): Frame {
    return this.frame([{ tick: this.run.tick, kind: "music", name: this.run.music }]);
  }

  /** The round from its start to the present tick. */
  replay(): Replay {
    return writeReplay(this.recording, this.run);
  }

  save(): Save {
    const { game } = this.recording;
    const { state } = this.run;
    return { replay: this.replay(), status: game.status(state), result: game.result(state) };
  }

  restartPoints(): RestartPoints {
    return this.recording.game.restartPoints?.(this.run.state) ?? { start: {}, checkpoint: null };
  }

  /** A frame for each tick from the start to the present, for bots that must see them again. */
  history(): Frame[] {
    const { game, config } = this.recording;
    const run = startRun(game, config);
    const frames = [this.frame([], run)];
    while (run.tick < this.run.tick) {
      const events: GameEvent[] = [];
      stepRun(game, run, actionsAt(this.recording, run.tick), events);
      frames.push(this.frame(events, run));
    }
    return frames;
  }

  protected frame(events: GameEvent[], { tick, state }: Run = this.run): Frame {
    const { game } = this.recording;
    const { entities, hud, terrain } = game.snapshot(state);
    const changed = terrain.revision !== this.sentRevision;
    this.sentRevision = terrain.revision;
    return {
      tick,
      entities,
      hud,
      terrain: changed ? packTerrain(terrain) : null,
      events,
      result: game.result(state),
    };
  }
}
