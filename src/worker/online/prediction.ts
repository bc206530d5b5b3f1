/**
 * The run that players see, some ticks ahead of the confirmed one. When a tick's input turns out
 * other than predicted, it starts again from a copy of the confirmed run.
 */

import type { GameEvent } from "../../shared/events.ts";
import { type Frame, packTerrain, type SentTerrain, type Terrain } from "../../shared/snapshot.ts";
import type { GameDefinition } from "../core/definition.ts";
import { type Run, stepRun } from "../core/run.ts";
import { isSameInput, type TickInput } from "./agreed-log.ts";
import { EventFilter } from "./event-filter.ts";
import { copyRun } from "./state-copy.ts";

export type Predict = (tick: number, previous: TickInput) => TickInput;

export class Prediction {
  run: Run;
  /** It goes on past a predicted result, which may yet be taken back. */
  tick: number;
  rollbacks = 0;
  /** The input that was played at each unconfirmed tick. */
  private readonly played = new Map<number, TickInput>();
  private filter = new EventFilter();
  private events: GameEvent[] = [];
  private corrected?: Int32Array;
  private sent: { tick: number; music?: string | null; terrain?: SentTerrain; revision?: number };
  private isTerrainInDoubt = false;

  constructor(
    private readonly game: GameDefinition,
    private readonly predict: Predict,
    confirmed: Run,
  ) {
    this.run = copyRun(game, confirmed);
    this.tick = confirmed.tick;
    this.sent = { tick: this.tick };
  }

  step(): void {
    const events: GameEvent[] = [];
    this.play(events);
    this.events.push(...this.filter.fresh(events));
  }

  /** Rolls back if it must. Call it before `confirmed` moves on, so that no event is skipped. */
  correct(confirmed: Run): void {
    if (this.isRight(confirmed)) return;
    const events: GameEvent[] = [];
    this.rollbacks++;
    this.replay(confirmed, this.tick, events);
    this.events.push(...this.filter.replayed(events));
    if (this.tick === this.sent.tick) this.corrected = this.game.snapshot(this.run.state).entities;
  }

  /** Goes to `tick` in silence. */
  jump(confirmed: Run, tick: number): void {
    const events: GameEvent[] = [];
    this.replay(confirmed, tick, events);
    this.filter = new EventFilter();
    this.filter.fresh(events);
    [this.events, this.corrected] = [[], undefined];
  }

  forgetUpTo(confirmed: number): void {
    this.filter.forgetUpTo(confirmed);
    for (const tick of this.played.keys()) if (tick < confirmed) this.played.delete(tick);
  }

  /** All that has happened since the last one. Only a confirmed run has a result to show. */
  takeFrame(result: Frame["result"]): Frame {
    const { tick, run, sent, corrected } = this;
    const { entities, hud, terrain } = this.game.snapshot(run.state);
    const events = this.events.splice(0);
    if (run.music !== sent.music) events.push({ tick, kind: "music", name: run.music });
    Object.assign(sent, { tick, music: run.music });
    this.corrected = undefined;
    return { tick, entities, corrected, hud, terrain: this.ifChanged(terrain), events, result };
  }

  private isRight({ tick: from, actions }: Run): boolean {
    let previous = actions;
    for (let tick = from; tick < this.tick; tick++) {
      previous = this.predict(tick, previous);
      if (!isSameInput(previous, this.played.get(tick) ?? [])) return false;
    }
    return true;
  }

  private replay(confirmed: Run, until: number, events: GameEvent[]): void {
    [this.run, this.tick] = [copyRun(this.game, confirmed), confirmed.tick];
    this.played.clear();
    this.isTerrainInDoubt = true;
    while (this.tick < until) this.play(events);
  }

  private play(events: GameEvent[]): void {
    const { game, run, tick } = this;
    const input = this.predict(tick, this.played.get(tick - 1) ?? run.actions);
    this.played.set(this.tick++, input);
    if (!game.result(run.state)) stepRun(game, run, input, events);
  }

  /** Two timelines can reach one revision with different cells, so after a rollback they are compared. */
  private ifChanged(terrain: Terrain): SentTerrain | null {
    const { sent } = this;
    const isInDoubt = this.isTerrainInDoubt || terrain.revision !== sent.revision;
    [this.isTerrainInDoubt, sent.revision] = [false, terrain.revision];
    const shown = sent.terrain;
    if (shown && (!isInDoubt || terrain.cells.every((cell, at) => cell === shown.cells[at])))
      return null;
    const revision = (shown?.revision ?? 0) + 1;
    sent.terrain = packTerrain({ ...terrain, revision });
    return sent.terrain;
  }
}
