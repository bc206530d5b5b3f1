/** The game's own levels, and rounds of them played without a session. */

import { createAutopilot } from "../../../../src/games/woods/rules/autopilot/autopilot.ts";
import { NO_EVENTS } from "../../../../src/games/woods/rules/autopilot/simulation.ts";
import woods from "../../../../src/games/woods/rules/index.ts";
import type { ActionList } from "../../../../src/shared/actions.ts";
import { builtInLevel, range } from "../../../worker/rounds.ts";

export const LEVELS = range(15, 1);
export const PLATFORM_LEVELS = range(12, 1);

const maps = LEVELS.map((level) => builtInLevel("woods", woods, { level }));

export function builtIn(level: number, request = {}) {
  const map = maps[level - 1];
  return woods.prepare({ level, players: 1, difficulty: "normal", map, ...request });
}

/** The state when the round is decided, or when the seconds are up. */
export function playOut(setup, seconds: number, act: (state) => ActionList[], seed = 1) {
  const state = woods.create(setup, seed);
  while (!state.outcome && state.tick < seconds * 60) woods.step(state, act(state), NO_EVENTS);
  return state;
}

/** Seats an autopilot for each player. */
export function autopilots(setup): (state) => ActionList[] {
  const seats = range(setup.players).map((player) =>
    createAutopilot(setup, player, { isUnattended: true }),
  );
  return (state) => {
    const seen = woods.snapshot(state);
    return seats.map((seat) => seat.act(seen));
  };
}
