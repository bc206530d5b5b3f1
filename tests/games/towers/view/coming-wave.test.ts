import { expect, test } from "vitest";
import { centreOfNode } from "../../../../src/games/towers/model/road.ts";
import { comingWave, STRAIGHT_FLYERS } from "../../../../src/games/towers/view/coming-wave.ts";
import { tracePaths } from "../../../../src/games/towers/view/path-arrows.ts";
import { builtIn, LEVELS } from "../rules/built-in.ts";

const level = { waves: [[], [], [], []], switches: [3] };
const next = (kind = "normal", isReady = false) => ({ enemies: [{ kind, count: 1 }], isReady });
const during = (wave, changes = {}) =>
  comingWave(level, { wave, next: next(), hasStarted: true, enemiesLeft: 5, ...changes });

const field = (...ground) => ({ width: ground[0].length, height: ground.length, ground });

test("arrows cover the road before the start, while planning and when it is empty", () => {
  for (const lull of [{ hasStarted: false }, { isPlanning: true }, { enemiesLeft: 0 }]) {
    expect(during(1, lull)).toMatchObject({ route: 0, arrows: "all", isSwitching: false });
  }
  expect(during(1).arrows).toBe("none");
});

test("a change of route is shown throughout the wave before it, and no longer", () => {
  expect(during(2)).toMatchObject({ route: 1, arrows: "detour", isSwitching: true });
  expect(during(3)).toMatchObject({ route: 1, arrows: "none", isSwitching: false });
});

test("a new lap of the endless mode is shown going back to the first route", () => {
  expect(during(4)).toMatchObject({ route: 0, isSwitching: true });
});

test("nothing is shown after the last wave has started, or the round is decided", () => {
  expect(during(4, { next: null })).toBeNull();
  expect(during(2, { outcome: "lost" })).toBeNull();
});

test("a line of flight is shown once a wave that leaves the road can be called", () => {
  expect(during(1, { next: next("flyer", true) }).showsFlight).toBe(true);
  expect(during(1, { next: next("flyer", false) }).showsFlight).toBe(false);
  expect(during(1, { next: next("smaller", true) }).showsFlight).toBe(false);
});

test("the kinds that get a line of flight are those that the rules fly straight", () => {
  const kinds = LEVELS.flatMap((number) => Object.entries(builtIn(number).tuning.enemies));
  const straight = kinds.filter(([, { flight }]) => flight === "direct").map(([kind]) => kind);
  expect(new Set(straight)).toEqual(new Set(STRAIGHT_FLYERS));
});

test("arrows go straight over a crossing, once each way", () => {
  const map = field("..S..", "E#+#.", "..##.");
  const cells = tracePaths(map)[0].shared.map(({ to }) => centreOfNode(map, to));
  expect(cells.map(({ x, y }) => `${x - 0.5},${y - 0.5}`).join(" ")).toBe(
    "2,1 2,2 3,2 3,1 2,1 1,1 0,1",
  );
});

test("each route's detour runs through its own barrier, from the fork to where the roads meet", () => {
  const [first, second] = tracePaths(field(".S.", "###", "A.B", "###", ".E."));
  const cells = (steps) => steps.map(({ to }) => to);
  expect(cells(first.detour)).toEqual([3, 6, 9, 10]);
  expect(cells(second.detour)).toEqual([5, 8, 11, 10]);
  expect(cells(first.shared)).toEqual([4, 13]);
});

test("each entrance has a line of flight, to the castle furthest from it", () => {
  expect(tracePaths(field("S.S", "#.#", "E.E"))[0].flights).toEqual([
    { from: 0, to: 8 },
    { from: 2, to: 6 },
  ]);
});
