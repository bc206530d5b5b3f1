/** The computer plays beside a person, with whom it shares the purse. */

import { describe, expect, test } from "vitest";
import { commands } from "../../../../src/games/towers/model/commands.ts";
import {
  createAutopilot,
  TICKS_PER_TURN,
} from "../../../../src/games/towers/rules/autopilot/autopilot.ts";
import towers from "../../../../src/games/towers/rules/index.ts";
import { ticks } from "../../../../src/shared/time.ts";
import { range } from "../../../worker/rounds.ts";
import { builtIn } from "./built-in.ts";
import { NO_EVENTS } from "./play.ts";
import { PLAYERS } from "./strategies.ts";

/** Beside the first level's road. */
const CELL = 33;

const first =
  (...list: unknown[]) =>
  ({ tick }) =>
    tick === 0 ? list : [];

describe.each([2, 4])("among %i players", (players) => {
  /** `person` gives the last seat's commands. Returns the computers' too. */
  function play(seconds: number, person: (state) => unknown[], level = 1) {
    const setup = builtIn(level, { players });
    const state = towers.create(setup, 1);
    const seats = range(players - 1);
    const computers = seats.map((seat) => createAutopilot(setup, seat, { computers: seats }));
    const [purse, given] = [state.money, []];
    while (state.tick < ticks(seconds) && !state.outcome) {
      const snapshot = towers.snapshot(state);
      const lists = computers.map((computer) => computer.act(snapshot));
      given.push(...lists.flat());
      towers.step(state, [...lists, person(state)], NO_EVENTS);
    }
    return { state, purse, given };
  }

  test("it leaves the first tower and a planning pause to the person", () => {
    expect(play(150, () => []).given).toEqual([]);
    expect(play(30, first(commands.start(), commands.plan(true))).given).toEqual([]);
  });

  test("after the first tower it builds, leaves the person their share, and waits for Start", () => {
    const { state, purse } = play(150, first(commands.build(CELL, "normal")));
    expect(state.wave).toBe(0);
    expect(state.towers.length).toBeGreaterThan(1);
    expect(state.money + 40).toBeGreaterThanOrEqual(purse / players);
  });

  test("a person who saves up can buy the dearest thing, however long they wait", () => {
    let poorest = Infinity;
    const opening = first(commands.start());
    const saver = (state) => {
      const income = state.ledger.accounts.reduce((sum, { spent }) => sum + spent, state.money);
      if (income / players >= 220) poorest = Math.min(poorest, state.money);
      return opening(state);
    };
    play(600, saver);
    expect(poorest).toBeGreaterThanOrEqual(220);
    expect(poorest).toBeLessThan(300);
  });

  test("it holds the castle without selling, calling a wave or touching the person's tower", () => {
    const { state, given } = play(600, first(commands.build(CELL, "sniper"), commands.start()));
    expect(state).toMatchObject({ outcome: "won", refusal: null });
    expect(given.filter(([name]) => name === "sell" || name === "start")).toEqual([]);
    expect(given.filter(([, cell]) => cell === CELL)).toEqual([]);
    for (const { points } of state.ledger.accounts.slice(0, -1)) expect(points).toBeGreaterThan(0);
  });

  test("with a person who spends their own share well, it wins act 1's last level", () => {
    const strategy = PLAYERS.considered(builtIn(4, { players }));
    const person = (state) => {
      if (state.tick % TICKS_PER_TURN !== 10) return [];
      const snapshot = towers.snapshot(state);
      const income = state.ledger.accounts.reduce((sum, { spent }) => sum + spent, state.money);
      const money = Math.min(income / players - state.ledger.accounts.at(-1).spent, state.money);
      const command = strategy({ ...snapshot, hud: { ...snapshot.hud, money } }, players - 1);
      return command && (command[0] !== "start" || state.tick > ticks(10)) ? [command] : [];
    };
    expect(play(900, person, 4).state.outcome).toBe("won");
  });
});
