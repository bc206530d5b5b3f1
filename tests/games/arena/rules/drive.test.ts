/** Drive as a contest between up to four drivers. */

import { expect, test } from "vitest";
import { DRIVE } from "../../../../src/games/arena/info.ts";
import { DRIVER_LOOKS } from "../../../../src/games/arena/model/looks.ts";
import { createAutopilot } from "../../../../src/games/arena/rules/autopilot.ts";
import arena from "../../../../src/games/arena/rules/index.ts";
import { range, setupFor } from "../../../worker/rounds.ts";

const SILENT = { oneShot() {}, sustain() {}, music() {} };

function drive(players: number, bots = 0, identities?: (string | undefined)[]) {
  const names = range(players + bots).map(String);
  return setupFor("arena", arena, { mode: DRIVE, players, names, identities });
}

/** Each tank's [kills, deaths] when time runs out. */
function resultOf(players: number, tallies: number[][]) {
  const state = arena.create(drive(players, tallies.length - players), 1);
  for (const [tank, [kills, deaths]] of tallies.entries()) {
    Object.assign(state.tanks[tank], { kills, deaths });
  }
  while (!arena.result(state)) arena.step(state, [], SILENT);
  return arena.result(state);
}

test("four drivers and six bots start on ten spawn points", () => {
  const { tanks } = arena.create(drive(4, 6), 1);
  expect(new Set(tanks.map(({ x, y }) => `${x} ${y}`)).size).toBe(10);
});

test("each seat has its own look, which no bot beside it is dealt or can ask for", () => {
  const { looks } = drive(4, 6, [...Array(4), "telly", "rosy", "frog"]);
  expect(looks.slice(0, 4)).toEqual(DRIVER_LOOKS);
  expect(looks[6]).toBe("frog");
  expect(new Set(looks).size).toBe(10);
});

test("drivers are placed by kills and then fewer deaths, and equals share a place", () => {
  const { standings } = resultOf(4, [
    [2, 1],
    [5, 3],
    [2, 1],
    [2, 4],
  ]);
  expect(standings).toEqual([
    { place: 2, score: 200 },
    { place: 1, score: 500 },
    { place: 2, score: 200 },
    { place: 4, score: 200 },
  ]);
});

test("bots take no place from a driver's seat, though they do in the table of all tanks", () => {
  const { standings, details } = resultOf(3, [
    [1, 0],
    [3, 0],
    [0, 0],
    [9, 0],
    [2, 0],
  ]);
  expect(standings.map(({ place }) => place)).toEqual([2, 1, 3]);
  expect(details.standings.map(({ tank }) => tank)).toEqual([3, 1, 4, 0, 2]);
});

function placesOf(strengths: string[], seed: number): number[] {
  const setup = drive(strengths.length);
  const state = arena.create(setup, seed);
  const drivers = strengths.map((strength, seat) =>
    createAutopilot(setup, seat, { strength, seed }),
  );
  while (!arena.result(state)) {
    const snapshot = arena.snapshot(state);
    arena.step(
      state,
      drivers.map((driver) => driver.act(snapshot)),
      SILENT,
    );
  }
  return arena.result(state).standings.map(({ place }) => place);
}

test.each([
  ["hard", "easy"],
  ["hard", "normal"],
  ["normal", "easy"],
])("the computer on %s beats it on %s in at least 8 of 10, from either seat", (strong, weak) => {
  const wins = range(10).filter((seed) => {
    const places = placesOf(seed % 2 ? [weak, strong] : [strong, weak], seed);
    return places[1 - (seed % 2)] === 2;
  });
  expect(wins.length).toBeGreaterThanOrEqual(8);
});
