/** The computer takes over a seat beside a person, with whom it shares the purse. */

import { expect, test } from "vitest";
import { commands } from "../../../../src/games/towers/model/commands.ts";
import { createAutopilot } from "../../../../src/games/towers/rules/autopilot/autopilot.ts";
import towers from "../../../../src/games/towers/rules/index.ts";
import { ticks } from "../../../../src/shared/time.ts";
import { setupFor } from "../../../worker/rounds.ts";

const SILENT = { oneShot() {}, sustain() {}, music() {} };

/** `person` gives the other seat's commands. Returns the names of the computer's. */
function play(seconds: number, person: (tick: number) => unknown[]) {
  const setup = setupFor("towers", towers, { players: 2 });
  const state = towers.create(setup, 1);
  const [computer, purse, names] = [createAutopilot(setup, 0), state.money, []];
  while (state.tick < ticks(seconds) && !state.outcome) {
    const own = computer.act(towers.snapshot(state));
    names.push(...own.map(([name]) => name));
    towers.step(state, [own, person(state.tick)], SILENT);
  }
  return { state, purse, names };
}

const startsAtOnce = (tick: number) => (tick === 0 ? [commands.start()] : []);

test("it leaves the opening and a planning pause to the person", () => {
  expect(play(100, () => []).names).toEqual([]);
  expect(play(100, (tick) => [...startsAtOnce(tick), commands.plan(true)]).names).toEqual([]);
});

test("it spends no more than half of the money while the person is playing", () => {
  const { state, purse } = play(29, startsAtOnce);
  const spent = state.towers.reduce((sum, tower) => sum + tower.spent, 0);
  expect(spent).toBeGreaterThan(0);
  expect(spent).toBeLessThanOrEqual(state.money);
  expect(state.money).toBeGreaterThanOrEqual(purse / 2);
});

test("it only builds and upgrades, and holds the castle for a person who does neither", () => {
  const { state, names } = play(600, startsAtOnce);
  expect(new Set(names)).toEqual(new Set(["build", "upgrade"]));
  expect(state.outcome).toBe("won");
});

test("it starts the first wave itself once nobody has acted for two minutes", () => {
  expect(play(150, () => []).state.wave).toBeGreaterThan(0);
});
