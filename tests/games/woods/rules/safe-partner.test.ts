/** On every level, a partner who idles, lags or falls never kills or moves a safe player. */

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Chapter, TILE } from "../../../../src/games/woods/model/level.ts";
import { inputsOf } from "../../../../src/games/woods/rules/autopilot/route.ts";
import { ROUTES } from "../../../../src/games/woods/rules/autopilot/routes.ts";
import { NO_EVENTS } from "../../../../src/games/woods/rules/autopilot/simulation.ts";
import woods from "../../../../src/games/woods/rules/index.ts";
import { isOnSafeGround } from "../../../../src/games/woods/rules/steps/safe-ground.ts";
import { builtIn, PLATFORM_LEVELS, playOut } from "./built-in.ts";

const SETTINGS = { seed: 14, numRuns: 6, endOnFailure: true };
const seats = fc.constantFrom(0, 1);
const placeOf = ({ x, y }) => `${x},${y}`;

describe.each(PLATFORM_LEVELS)("on level %i", (level) => {
  const setup = builtIn(level, { players: 2 });
  const route = inputsOf(ROUTES[level - 1].runs);
  const moments = fc.noBias(fc.nat(route.length));
  const alone: string[] = [];
  playOut(builtIn(level), 120, ({ tick, heroes }) => {
    alone.push(placeOf(heroes[0]));
    return [route[tick] ?? []];
  });

  /** A round with the leader in this seat. */
  function pair(seat: number) {
    const state = woods.create(setup, 1);
    const step = (own, other) =>
      woods.step(state, seat === 0 ? [own, other] : [other, own], NO_EVENTS);
    return { state, step, leader: () => state.heroes[seat], partner: () => state.heroes[1 - seat] };
  }

  /** The leader plays the route, and must be on every tick just where it would be alone. */
  function expectUndisturbed(round: ReturnType<typeof pair>, partnerHolds: () => unknown) {
    const { state, step, leader } = round;
    while (!state.outcome) {
      if (leader().status !== "active" || placeOf(leader()) !== alone[state.tick]) {
        expect.fail(
          `The leader is ${leader().status} at ${placeOf(leader())} on tick ${state.tick}`,
        );
      }
      step(route[state.tick] ?? [], partnerHolds() ?? []);
    }
    expect(state.outcome).toBe("won");
  }

  test("a partner who stops playing, at once or at any moment, leaves the leader be", () => {
    const property = fc.property(seats, moments, (seat, stop) => {
      const round = pair(seat);
      expectUndisturbed(round, () => (round.state.tick < stop ? route[round.state.tick] : []));
    });
    fc.assert(property, { ...SETTINGS, examples: [[0, 0]] });
  });

  test("so does one who keeps behind, makes every move late, and falls for it", () => {
    const property = fc.property(seats, fc.noBias(fc.nat(240)), (seat, lag) => {
      const round = pair(seat);
      const { state, leader, partner } = round;
      const hasCaughtUp = () =>
        partner().status === "active" &&
        partner().x > leader().x - 3 * TILE &&
        Math.abs(partner().y - leader().y) < 4 * TILE;
      expectUndisturbed(round, () => (hasCaughtUp() ? [] : route[state.tick - lag]));
    });
    fc.assert(property, SETTINGS);
  });

  test("a leader who runs wild moves a waiting partner only by landing, and never kills them", () => {
    const jumps = fc.array(fc.subarray(["jump"]), { minLength: 30, maxLength: 30 });
    const property = fc.property(seats, moments, jumps, (seat, stray, wild) => {
      const { state, step, leader, partner } = pair(seat);
      while (!state.outcome && state.tick < stray + 600) {
        const { tick } = state;
        const { status, vx, x } = partner();
        const wasSafe = status === "active" && vx === 0 && isOnSafeGround(state, partner());
        step(tick < stray ? route[tick] : ["right", ...wild[Math.floor((tick - stray) / 20)]], []);
        const isMoved = partner().status === "carried" || Math.abs(partner().x - x) > 1;
        if (wasSafe && isMoved) expect(leader().grounded, `tick ${tick}`).toBe(true);
        // In the automatic run, whoever does not jump runs into something unaided.
        if (partner().status === "fallen") expect(setup.map.chapter).toBe(Chapter.run);
      }
    });
    fc.assert(property, SETTINGS);
  });
});
