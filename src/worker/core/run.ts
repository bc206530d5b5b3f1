/** A game's state plus the engine's own per-round state. All plain data. */

import type { ActionList } from "../../shared/actions.ts";
import type { EventDetails, EventSink, GameEvent } from "../../shared/events.ts";
import type { RoundConfig } from "../../shared/formats/replay.ts";
import { hashText } from "../../shared/hash.ts";
import { inputCount } from "../../shared/round.ts";
import type { GameDefinition } from "./definition.ts";

export interface Run {
  tick: number;
  state: unknown;
  /** The track last named, so that it can start again after a resume or a seek. */
  music: string | null;
  /** The lists of the latest tick. */
  actions: readonly ActionList[];
}

/** Twenty bits take four characters in a replay, and miss one difference in a million. */
const DIGEST_MASK = 0xf_ffff;

export function startRun(game: GameDefinition, { setup, seed }: RoundConfig): Run {
  const actions = Array.from({ length: inputCount(setup) }, () => []);
  return { tick: 0, state: game.create(setup, seed), music: null, actions };
}

/** Plays one tick, and adds what happened to `events` if anyone is listening. */
export function stepRun(
  game: GameDefinition,
  run: Run,
  actions: readonly ActionList[],
  events?: GameEvent[],
): void {
  run.tick++;
  run.actions = actions;
  game.step(run.state, actions, new TickEvents(run, events));
}

/** Stamps each event with its tick, and passes music on only when the track changes. */
class TickEvents implements EventSink {
  constructor(
    private readonly run: Run,
    private readonly events?: GameEvent[],
  ) {}

  oneShot(name: string, details?: EventDetails): void {
    this.events?.push({ tick: this.run.tick, kind: "one-shot", name, ...details });
  }

  sustain(name: string): void {
    this.events?.push({ tick: this.run.tick, kind: "sustained", name });
  }

  music(name: string | null): void {
    if (name !== this.run.music) this.events?.push({ tick: this.run.tick, kind: "music", name });
    this.run.music = name;
  }
}

export function digest(game: GameDefinition, run: Run): number {
  return hashText(game.visible(run.state).join()) & DIGEST_MASK;
}
