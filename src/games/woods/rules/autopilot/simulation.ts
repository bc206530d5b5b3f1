/** Plays one hero through the real rules, on copies of a state that are cheap to make. */

import type { HeldAction } from "../../../../shared/actions.ts";
import type { Events, Hero, WoodsState } from "../state.ts";
import { step } from "../step.ts";
import type { Inputs } from "./route.ts";

export const NO_EVENTS: Events = { oneShot() {}, sustain() {}, music() {} };

export const waiting = (length: number): Inputs => Array.from({ length }, () => []);

/** A cheap clone that shares whatever the platform rules never mutate. */
export function cloneState(state: WoodsState): WoodsState {
  const kinds = state.setup.map.monsters;
  return {
    ...state,
    heroes: state.heroes.map((hero) => ({ ...hero })),
    acorns: state.acorns.map((acorn) => ({ ...acorn })),
    spikes: state.spikes.map((spikes) => ({ ...spikes })),
    drops: state.drops.map((drop) => ({ ...drop })),
    knives: [...state.knives],
    monsters: state.monsters.map((monster, index) =>
      kinds[index]?.kind === "hopper" ? { ...monster } : monster,
    ),
    taken: [...state.taken],
    knockedOut: [...state.knockedOut],
  };
}

export function heroOf({ heroes: [hero] }: WoodsState): Hero {
  if (!hero) throw new Error("The round has no hero.");
  return hero;
}

export function playTick(state: WoodsState, held: readonly HeldAction[], events = NO_EVENTS): void {
  step(state, [held], events);
}

/** The state after the inputs, or as soon as the round is decided. */
export function playInputs(from: WoodsState, inputs: Inputs): WoodsState {
  const state = cloneState(from);
  for (const held of inputs) {
    if (state.outcome) break;
    playTick(state, held);
  }
  return state;
}
