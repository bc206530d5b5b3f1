import { expect, test } from "vitest";
import { indexOf, isPath, stepsFrom } from "../../../../src/games/muncher/model/cells.ts";
import type { MazeState } from "../../../../src/games/muncher/rules/state.ts";
import { range } from "../../../worker/rounds.ts";
import { Scene, setupOf } from "./scene.ts";

test.each(range(12, 1))("four start apart, on the paths beside maze %i's start", (level) => {
  const { heroes, landmarks, setup } = new Scene<MazeState>({ level, players: 4 }).state;
  const { ground } = setup.map;
  const steps = stepsFrom(ground, landmarks.start);
  expect(heroes.every((hero) => isPath(ground, hero))).toBe(true);
  expect(heroes.map((hero) => steps[indexOf(ground, hero)])).toEqual([1, 1, 3, 3]);
  expect(new Set(heroes.map((hero) => indexOf(ground, hero))).size).toBe(4);
});

test.each([undefined, "daily"])("three or four meet more keepers with fewer lives (%s)", (mode) => {
  const parties = range(4, 1).map((players) => setupOf({ players, mode }));
  expect(parties.map(({ tuning }) => tuning.keepers.length)).toEqual([4, 4, 5, 6]);
  expect(parties.map(({ carry }) => carry.at(-1)?.lives)).toEqual([3, 3, 2, 2]);
});

test("three or four are chased sooner, and their chillies wear off sooner", () => {
  const tunings = range(4, 1).map((players) => setupOf({ players }).tuning);
  expect(tunings.map(({ timetable }) => timetable[0])).toEqual([7, 7, 3, 2]);
  expect(tunings.map(({ fright }) => fright.toFixed(1))).toEqual(["6.0", "6.0", "4.8", "4.5"]);
});

test("whoever joins between mazes starts afresh, and the others keep their lives and score", () => {
  const carry = [5, 1].map((lives) => ({ lives, score: 900 }));
  const fresh = { lives: 2, score: 0 };
  expect(setupOf({ level: 2, players: 4, carry }).carry).toEqual([...carry, fresh, fresh]);
  expect(setupOf({ level: 2, players: 1, carry }).carry).toEqual(carry.slice(0, 1));
});

test.each([3, 4])("%i computers clear a maze, and each stands by its own points", (players) => {
  const { result } = new Scene({ players, level: 2 }).autoplay();
  const points = result?.details.players.map((tally) => tally.points) ?? [];
  expect(result?.outcome).toBe("won");
  expect(result?.standings.map(({ score }) => score)).toEqual(points);
  expect(Math.min(...points)).toBeGreaterThan(100);
});
