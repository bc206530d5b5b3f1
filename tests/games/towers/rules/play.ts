/** Plays whole levels and whole runs with a scripted player, at the autopilot's pace. */

import type { TowerSetup } from "../../../../src/games/towers/model/setup.ts";
import { TICKS_PER_TURN } from "../../../../src/games/towers/rules/autopilot/autopilot.ts";
import towers from "../../../../src/games/towers/rules/index.ts";
import type { TowerState } from "../../../../src/games/towers/rules/state.ts";
import type { EventSink } from "../../../../src/shared/events.ts";
import { MAX_TICKS } from "../../../../src/shared/formats/replay.ts";
import { builtIn, type Choices, LEVELS } from "./built-in.ts";
import type { Player } from "./strategies.ts";

export const NO_EVENTS: EventSink = { oneShot() {}, sustain() {}, music() {} };

/** Returns the state in which the round ends. */
export function playLevel(player: Player, setup: TowerSetup, seed: number): TowerState {
  const state = towers.create(setup, seed);
  const strategy = player(setup, seed);
  while (!towers.result(state) && state.tick < MAX_TICKS) {
    const command = (state.tick + 1) % TICKS_PER_TURN === 0 && strategy(towers.snapshot(state));
    towers.step(state, command ? [[command]] : [], NO_EVENTS);
  }
  return state;
}

/** Plays the levels in order on one set of hearts. Returns the end of the last that was played. */
export function playRun(player: Player, seed: number, choices: Choices = {}): TowerState {
  let state = playLevel(player, builtIn(1, choices), seed);
  for (const level of LEVELS.slice(1)) {
    if (state.outcome !== "won") break;
    const carry = towers.result(state)?.carry;
    state = playLevel(player, builtIn(level, { ...choices, carry }), seed);
  }
  return state;
}
