/** The computer plays beside a person, from any moment. */

import { describe, expect, test } from "vitest";
import { createAutopilot } from "../../../../src/games/woods/rules/autopilot/autopilot.ts";
import { NO_EVENTS } from "../../../../src/games/woods/rules/autopilot/simulation.ts";
import woods from "../../../../src/games/woods/rules/index.ts";
import { ticks } from "../../../../src/shared/time.ts";
import { autopilots, builtIn } from "./built-in.ts";

/** Both play the level's route for `seconds`, and then `seat` is the computer's. */
function takeOver(level: number, seat: number, seconds: number) {
  const setup = builtIn(level, { players: 2 });
  const state = woods.create(setup, 1);
  const route = autopilots(setup);
  while (state.tick < ticks(seconds)) woods.step(state, route(state), NO_EVENTS);
  const computer = createAutopilot(setup, seat);
  function play(most: number, person: () => string[], isDone = () => false) {
    for (let tick = 0; tick < ticks(most) && !state.outcome && !isDone(); tick++) {
      const own = computer.act(woods.snapshot(state));
      woods.step(state, seat === 0 ? [own, person()] : [person(), own], NO_EVENTS);
    }
  }
  return {
    state,
    play,
    onRoute: () => route(state)[1 - seat],
    person: () => state.heroes[1 - seat],
  };
}

describe.each([
  [1, 0],
  [2, 1],
  [5, 0],
  [8, 1],
  [9, 0],
  [11, 1],
])("on level %i in seat %i", (level, seat) => {
  test("it brings a fallen person back at a lantern", () => {
    const { state, play, person } = takeOver(level, seat, 12.3);
    person().status = "fallen";
    play(
      60,
      () => [],
      () => person().status === "active",
    );
    expect([person().status, state.outcome]).toEqual(["active", null]);
  });
});

test.each([1, 5, 9])("it keeps up with a person on level %i, and neither falls", (level) => {
  const { state, play, onRoute } = takeOver(level, 1, 5.1);
  play(20, onRoute);
  expect(state.deaths).toBe(0);
  expect(Math.abs(state.heroes[0].x - state.heroes[1].x)).toBeLessThan(300);
});

test.each([1, 9])("it waits for a person who stands at the start of level %i", (level) => {
  const { state, play, person } = takeOver(level, 0, 0);
  const { x } = person();
  play(10, () => []);
  expect(state.heroes).toMatchObject([
    { x, status: "active" },
    { x, status: "active" },
  ]);
});
