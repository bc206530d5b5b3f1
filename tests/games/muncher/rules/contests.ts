/** Hunts and races between computers, for the tests of strength and fairness and for their tool. */

import { createAutopilot } from "../../../../src/games/muncher/rules/autopilot/autopilot.ts";
import muncher from "../../../../src/games/muncher/rules/index.ts";
import type { Difficulty } from "../../../../src/shared/round.ts";
import { winnersOf } from "../../../../src/shared/standings.ts";
import { range } from "../../../worker/rounds.ts";
import { setupOf } from "./scene.ts";

export type Contest = "hunt" | "orchard";

/** Hunts go through the five mazes by seed. */
export function playContest(mode: Contest, strengths: readonly Difficulty[], seed: number) {
  const level = mode === "hunt" ? 1 + (seed % 5) : 1;
  const setup = setupOf({ mode, level, players: strengths.length });
  const state = muncher.create(setup, seed);
  const pilots = strengths.map((strength, seat) =>
    createAutopilot(setup, seat, { strength, seed }),
  );
  const heard: Record<string, number> = {};
  const events = {
    oneShot(name: string) {
      heard[name] = (heard[name] ?? 0) + 1;
    },
    sustain() {},
    music() {},
  };
  for (;;) {
    const result = muncher.result(state);
    if (result) return { ...result, heard, seconds: state.tick / muncher.ticksPerSecond };
    const snapshot = muncher.snapshot(state);
    muncher.step(
      state,
      pilots.map((pilot) => pilot.act(snapshot)),
      events,
    );
  }
}

/** In how many of these matches one player comes first alone. It moves one seat on after each. */
export function winsOf(
  mode: Contest,
  own: Difficulty,
  others: Difficulty,
  players: number,
  matches: number,
) {
  return range(matches, 1).filter((seed) => {
    const strengths = range(players).map((seat) => (seat === seed % players ? own : others));
    return winnersOf(playContest(mode, strengths, seed).standings).join() === `${seed % players}`;
  }).length;
}

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/** Each seat's share of the points and of the wins, and the means of a match, among equals. */
export function amongEquals(mode: Contest, strength: Difficulty, players: number, matches: number) {
  const results = range(matches, 1).map((seed) =>
    playContest(mode, Array(players).fill(strength), seed),
  );
  const shares = (measure: (result: (typeof results)[0], seat: number) => number) => {
    const totals = range(players).map((seat) =>
      sum(results.map((result) => measure(result, seat))),
    );
    return totals.map((total) => total / sum(totals));
  };
  const times = (name: string) => sum(results.map(({ heard }) => heard[name] ?? 0));
  const perTurn = (name: string) => times(name) / times("time-up");
  return {
    points: shares(({ standings }, seat) => standings[seat]?.score ?? 0),
    wins: shares(({ standings }, seat) => Number(standings[seat]?.place === 1)),
    seconds: sum(results.map(({ seconds }) => seconds)) / matches,
    perTurn,
  };
}
