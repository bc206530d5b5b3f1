/** The round as far as its input is confirmed. Only this is recorded, saved and hashed. */

import { InputLog } from "../../shared/formats/input-log.ts";
import type { Replay } from "../../shared/formats/replay.ts";
import { MAX_TICKS } from "../../shared/formats/replay.ts";
import type { RoundResult } from "../../shared/round.ts";
import { type Recording, record, writeReplay } from "../core/recording.ts";
import { type Run, startRun, stepRun } from "../core/run.ts";
import type { Save } from "../core/session.ts";
import type { AgreedLog } from "./agreed-log.ts";
import { CHECKS_KEPT, DesyncCheck } from "./desync-check.ts";
import { hashState } from "./state-copy.ts";

export class ConfirmedRun {
  readonly run: Run;
  readonly checks = new DesyncCheck();
  result: RoundResult | null = null;
  private readonly recording: Recording;

  constructor({ game, config, inputLogs }: Recording) {
    this.run = startRun(game, config);
    const empty = inputLogs.map(() => new InputLog());
    this.recording = { game, config, inputLogs: empty, checkpoints: [] };
  }

  playUntil(log: AgreedLog, until: number): void {
    const { run, recording } = this;
    const { game } = recording;
    const second = game.ticksPerSecond;
    while (!this.result && run.tick < Math.min(until, MAX_TICKS)) {
      stepRun(game, run, log.at(run.tick) ?? []);
      record(recording, run);
      this.result = game.result(run.state);
      const isRecent = log.length - run.tick < CHECKS_KEPT * second;
      if (this.result || (isRecent && run.tick % second === 0))
        this.checks.note({ tick: run.tick, hash: hashState(game, run) });
    }
  }

  replay(): Replay {
    return writeReplay(this.recording, this.run);
  }

  save(): Save {
    const { game } = this.recording;
    return { replay: this.replay(), status: game.status(this.run.state), result: this.result };
  }
}
