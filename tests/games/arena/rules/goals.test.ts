import { expect, test } from "vitest";
import { match } from "./match.ts";

const FACING = [
  [10, 20],
  [20, 20, "left"],
];
const lesson = (goal, more = {}) => ({ level: { lesson: 1, ticks: 40, goal, ...more } });

test("a match ends on its last tick, ranked by kills and then by fewer deaths", () => {
  const { run, step, tanks, result } = match([], { tanks: 4 });
  Object.assign(tanks[1], { kills: 2, deaths: 3 });
  Object.assign(tanks[2], { kills: 2, deaths: 1 });
  run(899);
  expect(result()).toBeNull();
  step();
  expect(result().details.standings.map(({ tank, place }) => [tank, place])).toEqual([
    [2, 1],
    [1, 2],
    [0, 3],
    [3, 3],
  ]);
});

test("a disqualified tank leaves the field for good and ranks last, and the match goes on", () => {
  const { step, run, tanks, result } = match(FACING);
  tanks[1].kills = 5;
  step([], ["disqualify"]);
  run(899, ["right"], ["fire"]);
  expect(tanks).toMatchObject([{ health: 100 }, { status: "disqualified" }]);
  expect(result()).toMatchObject({ outcome: "won", details: { tick: 900 } });
});

test("a tie for the lead is no win", () => {
  const { run, result } = match(FACING);
  run(900);
  expect(result().outcome).toBe("lost");
});

test("a course's zones count only in order", () => {
  const zone = (x) => ({ x, y: 0, width: 1, height: 120 });
  const { run, state, result } = match(
    [[10, 20]],
    lesson({ kind: "course", zones: [zone(30), zone(20)] }, { par: 30 }),
  );
  run(16, ["right"]);
  expect(state.progress).toBe(1);
  run(12, ["left"]);
  expect(result()).toMatchObject({ outcome: "won", medals: ["passed", "swift", "spotless"] });
});

test.each([
  ["kills", 0, "won"],
  ["powered-kills", 0, "lost"],
  ["powered-kills", 10, "won"],
])("a goal of %s, with %i ticks of power, is %s", (kind, power, outcome) => {
  const { run, tanks, result } = match(FACING, lesson({ kind, count: 1 }));
  tanks[0].power = power;
  run(3, ["fire"]);
  run(50);
  expect(result().outcome).toBe(outcome);
});

test.each([
  [[], "won"],
  [["fire"], "lost"],
])("surviving a rival that does %j is %s", (actions, outcome) => {
  const { run, result } = match(FACING, lesson({ kind: "survive" }));
  run(46, [], actions);
  expect(result().outcome).toBe(outcome);
});

test("a pupil that is disqualified fails its lesson", () => {
  const { run, result } = match(FACING, lesson({ kind: "survive" }));
  run(7, ["disqualify"]);
  expect(result()).toMatchObject({ outcome: "lost", medals: [] });
});

test("what happens after a lesson is decided changes no score", () => {
  const { run, result } = match(FACING, lesson({ kind: "survive" }));
  run(40);
  run(6, [], ["fire"]);
  expect(result().medals).toContain("spotless");
  expect(result().details.standings).toMatchObject([{ kills: 0 }, { kills: 0 }]);
});
