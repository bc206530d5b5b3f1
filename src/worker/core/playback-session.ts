/** A replay being watched. Verifying it leaves keyframes behind, which make seeking quick. */

import { accept } from "../../shared/checked.ts";
import type { GameEvent } from "../../shared/events.ts";
import type { Loaded } from "../../shared/formats/format.ts";
import type { Replay } from "../../shared/formats/replay.ts";
import type { Frame } from "../../shared/snapshot.ts";
import type { GameDefinition } from "./definition.ts";
import { actionsAt, checkpointInterval, type ParsedReplay, parseReplay } from "./recording.ts";
import { type Run, startRun, stepRun } from "./run.ts";
import { Session } from "./session.ts";
import { verify } from "./verify.ts";

/** Bounds memory: a longer replay spaces its keyframes further apart. */
const MAX_KEYFRAMES = 120;

export class PlaybackSession extends Session {
  private constructor(
    private readonly parsed: ParsedReplay,
    private readonly keyframes: Run[],
  ) {
    super(parsed, startRun(parsed.game, parsed.config));
  }

  static open(game: GameDefinition, replay: Replay): Loaded<PlaybackSession> {
    const parsed = parseReplay(game, replay);
    if (!parsed.ok) return parsed;
    const interval = checkpointInterval(game);
    const spacing = interval * Math.ceil((replay.ticks + 1) / interval / MAX_KEYFRAMES);
    const keyframes: Run[] = [];
    const verified = verify(parsed.value, (run) => {
      if (run.tick % spacing === 0) keyframes.push(structuredClone(run));
    });
    return verified.ok ? accept(new PlaybackSession(parsed.value, keyframes)) : verified;
  }

  /** Another session on the same replay, which need not be verified again. */
  reopen(): PlaybackSession {
    return new PlaybackSession(this.parsed, this.keyframes);
  }

  advance(ticks: number): Frame {
    const events: GameEvent[] = [];
    this.playUntil(this.run.tick + ticks, events);
    return this.frame(events);
  }

  seek(tick: number): Frame {
    const keyframe = this.keyframes.findLast((run) => run.tick <= Math.max(tick, 0));
    if (keyframe) this.run = structuredClone(keyframe);
    this.playUntil(tick);
    return this.currentFrame();
  }

  private playUntil(tick: number, events?: GameEvent[]): void {
    const { parsed, run } = this;
    while (run.tick < Math.min(tick, parsed.ticks)) {
      stepRun(parsed.game, run, actionsAt(parsed, run.tick), events);
    }
  }
}
