/**
 * A live round in which bots play: each tick goes through the sandbox, and then through the rules.
 * Every frame and turn is kept, so that a debugger can go back and look, and play on from there.
 */

import type { FrameSource } from "../../../main/round/frame-source.ts";
import type { ActionList } from "../../../shared/actions.ts";
import type { Frame } from "../../../shared/snapshot.ts";
import type { BotRunner, Turn, TurnHistory } from "../model/bots/bot-runner.ts";

export class BotFrameSource implements FrameSource {
  /** Indexed by tick, then by bot. */
  readonly turns: (readonly Turn[])[] = [];
  private shown: number;

  /** `frames` holds every tick so far. */
  constructor(
    private readonly rules: FrameSource,
    private readonly botRunner: BotRunner,
    private readonly seats: number,
    private readonly frames: Frame[],
  ) {
    this.shown = this.latest;
  }

  /** The furthest tick that has been played. */
  get latest(): number {
    return this.frames.length - 1;
  }

  /** Bots' variables are not saved, so resuming re-runs the bots on every past frame. */
  async catchUp(): Promise<void> {
    for (const { entities } of this.frames.slice(this.turns.length, -1)) {
      this.turns.push(await this.botRunner.play(entities));
    }
  }

  async advance(ticks: number, actions: readonly ActionList[]): Promise<Frame> {
    const from = this.shown;
    while (this.shown < from + ticks && !this.frameAt(this.shown).result) {
      if (this.shown === this.latest) await this.playTick(actions);
      this.shown++;
    }
    const events = this.frames.slice(from + 1, this.shown + 1).flatMap((frame) => frame.events);
    return { ...this.frameAt(this.shown), events };
  }

  async seek(tick: number): Promise<Frame> {
    this.shown = Math.min(Math.max(tick, 0), this.latest);
    const events = this.frames.slice(0, this.shown + 1).flatMap((frame) => frame.events);
    const music = events.filter(({ kind }) => kind === "music");
    return { ...this.frameAt(this.shown), events: music.slice(-1) };
  }

  close(): void {
    this.botRunner.close();
    this.rules.close();
  }

  frameAt(tick: number): Frame {
    const frame = this.frames[tick];
    if (!frame) throw new Error(`Tick ${tick} has not been played`);
    return frame;
  }

  private async playTick(fromPeople: readonly ActionList[]): Promise<void> {
    const turns = await this.botRunner.play(this.frameAt(this.latest).entities);
    const seats = Array.from({ length: this.seats }, (_, seat) => fromPeople[seat] ?? []);
    this.frames.push(await this.rules.advance(1, [...seats, ...turns.map((turn) => turn.actions)]));
    this.turns.push(turns);
  }
}

/** Empty for a replay, which runs no bots. */
export function turnsOf(frameSource: FrameSource): TurnHistory {
  return frameSource instanceof BotFrameSource ? frameSource.turns : [];
}
