/** What holds on every real level, whatever the players do. */

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { coOp as tanks } from "../../../../src/games/tanks/rules/co-op.ts";
import { dropBonus } from "../../../../src/games/tanks/rules/steps/drop-bonus.ts";
import { DIFFICULTIES, MAX_SEED } from "../../../../src/shared/round.ts";
import { range, setupFor } from "../../../worker/rounds.ts";
import { playEndlessly, SILENCE } from "./endless-round.ts";
import { drivingDistance, EnemyWatch, gap, overlapping } from "./referee.ts";
import { at, Scene } from "./scene.ts";

const LEVELS = range(20, 1);
const seeds = fc.integer({ min: 0, max: MAX_SEED });
const difficulties = fc.constantFrom(...DIFFICULTIES);

/** Shrinking a seed gives no simpler round, so the first failure is reported as it is. */
function forOneRound(level, check) {
  const property = fc.property(seeds, difficulties, (seed, difficulty) => {
    check(setupFor("tanks", tanks, { level, players: 2, difficulty }), seed);
  });
  fc.assert(property, { seed: level, numRuns: 1, endOnFailure: true });
}

describe.each(LEVELS)("level %i", (level) => {
  test("the same inputs give the same state, and another seed gives another", () => {
    forOneRound(level, (setup, seed) => {
      const play = (seed) => playEndlessly(setup, { seed, seconds: 20 }, () => {});
      expect(play(seed)).toEqual(play(seed));
      expect(play(seed).enemies).not.toEqual(play(seed ^ 1).enemies);
    });
  });

  test("no tank ever overlaps a wall or a tank, as shovels come and go", () => {
    forOneRound(level, (setup, seed) => {
      setup.tuning.bonuses.shovel = 2;
      const overlaps = [];
      playEndlessly(setup, { seed, seconds: 60 }, (state) => {
        if (overlapping(state).length > 0) overlaps.push(state.tick);
        const { tank } = state.players[0];
        if (!tank || state.tick % 600 !== 0) return;
        state.bonuses.push({ id: 0, x: tank.x, y: tank.y, kind: "shovel", left: 60 });
      });
      expect(overlaps).toEqual([]);
    });
  });

  test.each(DIFFICULTIES)("on %s no enemy that is free to move sticks or spins", (difficulty) => {
    for (const idle of [true, false]) {
      const setup = setupFor("tanks", tanks, { level, players: idle ? 1 : 2, difficulty });
      const watch = new EnemyWatch();
      playEndlessly(setup, { seed: level, seconds: 75, idle }, (state) => watch.see(state));
      expect([...watch.stuck, ...watch.spinning]).toEqual([]);
      expect(watch.watched / 60).toBeGreaterThan(150);
    }
  });

  test("a bonus always lands where a player can drive before it vanishes", () => {
    forOneRound(level, (setup, seed) => {
      playEndlessly(setup, { seed, seconds: 45 }, (state) => {
        if (state.tick % 90 !== 0) return;
        dropBonus(state, SILENCE);
        const bonus = state.bonuses.pop();
        const distances = state.players.map(({ tank, index }) => {
          const from = tank ?? at(...setup.map.playerSpawns[index]);
          return drivingDistance(state, from, (place) => gap(place, bonus) === 0);
        });
        expect(Math.min(...distances) / 2.8).toBeLessThan(8);
      });
    });
  });
});

describe("the referee", () => {
  function watchPuppet(picture, pose) {
    const scene = new Scene(picture);
    const watch = new EnemyWatch();
    for (const tick of range(310)) {
      Object.assign(scene.enemy, pose(tick));
      watch.see(scene.step().state);
    }
    return [watch.stuck.length > 0, watch.spinning.length > 0];
  }

  test("calls an enemy stuck that paces within a cell of where it was", () => {
    expect(watchPuppet("..b..", (tick) => at(2 + 0.9 * Math.sin(tick / 20), 0))).toEqual([
      true,
      false,
    ]);
  });

  test("excuses an enemy that walls and tanks hem in", () => {
    expect(watchPuppet(".@b1..", () => ({}))).toEqual([false, false]);
  });

  test("notices an enemy that spins", () => {
    expect(watchPuppet("b", (tick) => ({ direction: (tick >> 4) % 4 }))).toEqual([false, true]);
  });

  test("notices a tank in a wall or in a tank", () => {
    for (const [column, count] of [
      [0.9, 1],
      [1.2, 2],
    ]) {
      const scene = new Scene("@1b");
      Object.assign(scene.tank, at(column, 0));
      expect(overlapping(scene.state)).toHaveLength(count);
    }
  });
});
