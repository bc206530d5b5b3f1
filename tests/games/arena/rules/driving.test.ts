import fc from "fast-check";
import { expect, test } from "vitest";
import { UNIT } from "../../../../src/games/arena/model/snapshot.ts";
import { overlaps } from "../../../../src/games/arena/rules/geometry.ts";
import { living } from "../../../../src/games/arena/rules/state.ts";
import { DIRECTION_NAMES } from "../../../../src/shared/actions.ts";
import { match } from "./match.ts";

function journey(...lists) {
  const { step, place } = match([[20, 20]]);
  return lists.map((actions) => {
    step(actions);
    return place();
  });
}

test.each([
  ["left", [19, 20]],
  ["up", [20, 19]],
  ["right", [21, 20]],
  ["down", [20, 21]],
])("%s drives one unit, and with no call the tank stops at once", (direction, place) => {
  expect(journey([direction], [])).toEqual([place, place]);
});

test("only the tick's last direction counts", () => {
  expect(journey(["left", "down"])).toEqual([[20, 21]]);
});

test("nitro adds two gears, and the tank coasts to a stop", () => {
  const across = journey(["right", "nitro"], [], [], [], []).map(([x]) => x);
  expect(across).toEqual([23, 25.5, 27.25, 27.25, 27.25]);
});

test("above speed 2 a turning tank skids", () => {
  expect(journey(["right", "nitro"], ["down"])[1]).toEqual([24.5, 21]);
});

test("recoil pushes a tank back for that tick alone", () => {
  expect(journey(["fire"], [], ["right", "fire"])).toEqual([
    [19, 20],
    [19, 20],
    [19, 20],
  ]);
});

test("nitro costs 10 stamina, and any call stops recovery for 10 ticks", () => {
  const { step, run, tanks } = match([[20, 20]]);
  step(["nitro"]);
  run(9, []);
  expect(tanks[0].stamina).toBe(50);
  step([]);
  expect(tanks[0].stamina).toBe(51);
});

test("calling nitro always gives six bursts and then nothing", () => {
  const { run, heard } = match([[20, 20]]);
  run(200, ["nitro"]);
  expect(heard("nitro")).toHaveLength(6);
});

test("a tank stops against a wall, in gear 0", () => {
  const { step, place, tanks } = match([[93, 20]]);
  step(["right", "nitro"]);
  expect([place(), tanks[0].gear]).toEqual([[95, 20], 0]);
});

test("tanks that meet head on share the gap, whichever joined first", () => {
  const { step, place } = match([
    [20, 20],
    [26, 20],
  ]);
  step(["right"], ["left"]);
  expect([place(0), place(1)]).toEqual([
    [20.5, 20],
    [25.5, 20],
  ]);
});

test("a tank may follow another bumper to bumper, and a queue stops as one", () => {
  const { run, place } = match([
    [83, 20],
    [88, 20],
    [93, 20],
  ]);
  run(3, ["right"], ["right"], ["right"]);
  expect([0, 1, 2].map((tank) => place(tank)[0])).toEqual([85, 90, 95]);
});

const orders = fc
  .subarray(["fire", "nitro"])
  .chain((buttons) =>
    fc.constantFrom(...DIRECTION_NAMES).map((direction) => [direction, ...buttons]),
  );
const scrum = fc.array(fc.array(orders, { minLength: 9, maxLength: 9 }), { minLength: 60 });
const HUDDLE = Array.from({ length: 9 }, (_, n) => [6 * (n % 3), 6 * Math.floor(n / 3)]);

test("tanks never overlap or leave the map", () => {
  const property = fc.property(scrum, (ticks) => {
    const { state, step } = match(HUDDLE);
    for (const lists of ticks) {
      step(...lists);
      const tanks = living(state);
      const isAstray = (tank) =>
        Math.min(tank.x, tank.y, 95 * UNIT - tank.x, 115 * UNIT - tank.y) < 0 ||
        tanks.some((other) => other !== tank && overlaps(tank, other));
      expect(tanks.filter(isAstray)).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("the order of joining changes no move", () => {
  const property = fc.property(scrum, (ticks) => {
    const [forward, backward] = [match(HUDDLE), match(HUDDLE.toReversed())];
    for (const lists of ticks) {
      const unarmed = lists.map((actions) => actions.filter((action) => action !== "fire"));
      forward.step(...unarmed);
      backward.step(...unarmed.toReversed());
    }
    const places = ({ place }) => HUDDLE.map((_, tank) => place(tank));
    expect(places(backward).toReversed()).toEqual(places(forward));
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});
