/** Plays whole levels and whole acts with a scripted player, at the autopilot's pace. */

import type { TowerSetup } from "../../../../src/games/towers/model/setup.ts";
import { TICKS_PER_TURN } from "../../../../src/games/towers/rules/autopilot/autopilot.ts";
import towers from "../../../../src/games/towers/rules/index.ts";
import type { TowerState } from "../../../../src/games/towers/rules/state.ts";
import type { EventSink } from "../../../../src/shared/events.ts";
import { MAX_TICKS } from "../../../../src/shared/formats/replay.ts";
import { range } from "../../../worker/rounds.ts";
import { builtIn, type Choices, levelsOf } from "./built-in.ts";
import type { Player } from "./strategies.ts";

export const NO_EVENTS: EventSink = { oneShot() {}, sustain() {}, music() {} };

/** Returns the state in which the round ends. Several seats take turns. */
export function playLevel(player: Player, setup: TowerSetup, seed: number): TowerState {
  const state = towers.create(setup, seed);
  const strategy = player(setup, seed);
  while (!towers.result(state) && state.tick < MAX_TICKS) {
    const turn = (state.tick + 1) / TICKS_PER_TURN;
    const seat = turn % setup.players;
    const command = Number.isInteger(turn) && strategy(towers.snapshot(state), seat);
    const lists = command ? range(seat + 1).map((one) => (one === seat ? [command] : [])) : [];
    towers.step(state, lists, NO_EVENTS);
  }
  return state;
}

/** Plays an act's levels in order on one set of hearts. Returns the end of the last that was played. */
export function playAct(
  player: Player,
  act: number,
  seed: number,
  choices: Choices = {},
): TowerState {
  const [first = 1, ...later] = levelsOf(act);
  let state = playLevel(player, builtIn(first, choices), seed);
  for (const level of later) {
    if (state.outcome !== "won") break;
    const carry = towers.result(state)?.carry;
    state = playLevel(player, builtIn(level, { ...choices, carry }), seed);
  }
  return state;
}
