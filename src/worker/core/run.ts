/** A round in motion: a game's state and the little that the frame keeps beside it. All plain data. */

import type { ActionList } from "../../shared/actions.ts";
import type { EventSink, GameEvent } from "../../shared/events.ts";
import type { RoundTerms } from "../../shared/formats/replay.ts";
import { hashText } from "../../shared/hash.ts";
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

export function startRun(game: GameDefinition, { setup, seed, seats }: RoundTerms): Run {
  return { tick: 0, state: game.create(setup, seed), music: null, actions: seats.map(() => []) };
}

/** Plays one tick, and adds what happened to `events` if anyone is listening. */
export function stepRun(
  game: GameDefinition,
  run: Run,
  actions: readonly ActionList[],
  events?: GameEvent[],
): void {
  const tick = ++run.tick;
  const sink: EventSink = {
    oneShot: (name, details) => events?.push({ tick, kind: "one-shot", name, ...details }),
    sustain: (name) => events?.push({ tick, kind: "sustained", name }),
    music(name) {
      if (name !== run.music) events?.push({ tick, kind: "music", name });
      run.music = name;
    },
  };
  run.actions = actions;
  game.step(run.state, actions, sink);
}

export function digest(game: GameDefinition, run: Run): number {
  return hashText(game.visible(run.state).join()) & DIGEST_MASK;
}
