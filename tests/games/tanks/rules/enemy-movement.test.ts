import { describe, expect, test } from "vitest";
import { CELL, LEFT, RIGHT, UP } from "../../../../src/games/tanks/model/geometry.ts";
import { goalOf, phaseAt } from "../../../../src/games/tanks/rules/enemy/phases.ts";
import { DIFFICULTIES } from "../../../../src/shared/round.ts";
import { range } from "../../../worker/rounds.ts";
import { EnemyWatch, gap } from "./referee.ts";
import { at, cellOf, Scene } from "./scene.ts";

/** A scene whose enemies never leave one period. */
function during(period, picture, options = {}) {
  const tune = ({ mind }) =>
    Object.assign(mind, { roam: 0, chase: 0, eagle: 0, shortest: 0, [period]: 600 });
  return new Scene(picture, { enemiesDrive: true, tune, ...options });
}

const isBeside = (scene, place) => () => gap(scene.enemy, place) <= CELL;

test.each([
  ["basic", 1.4],
  ["fast", 3.4],
  ["power", 2.2],
  ["armoured", 1.8],
])("the %s enemy drives %f cells a second", (kind, speed) => {
  const scene = new Scene(`${kind[0]} . . . .`, { enemiesDrive: true });
  expect(cellOf(scene.play(1).enemy)).toEqual([0, speed]);
});

describe("the three periods", () => {
  function secondsOfEach(level) {
    const { setup } = new Scene("1", { level }).state;
    const periods = range(3600).map((age) => phaseAt(setup, age));
    const cycle = periods.slice(0, periods.indexOf("roam", periods.indexOf("eagle")));
    return ["roam", "chase", "eagle"].map(
      (name) => cycle.filter((one) => one === name).length / 60,
    );
  }

  test("are roam for 6 s, chase for 6 s and eagle for 3 s, over and over", () => {
    const scene = new Scene("b.... ..... 1...E", { enemiesDrive: true });
    const goal = () => goalOf(scene.state, scene.enemy);
    for (const _ of range(2)) {
      expect(scene.timeUntil(() => goal() === scene.tank)).toBe(6);
      expect(scene.timeUntil(() => goal() !== scene.tank)).toBe(6);
      expect(goal()).toEqual(at(4, 2));
      expect(scene.timeUntil(() => goal() === null)).toBe(3);
    }
  });

  test("the first two shorten with level", () => {
    for (const level of range(19, 2)) {
      const [now, before] = [secondsOfEach(level), secondsOfEach(level - 1)];
      expect(now.map((seconds, index) => Math.sign(seconds - before[index]))).toEqual([-1, -1, 0]);
    }
  });

  test.each(["chase", "eagle"])(
    "with no player alive an enemy roams in its %s period",
    (period) => {
      const scene = during(period, "b.. 1.E").strike();
      expect(goalOf(scene.state, scene.enemy)).toBeNull();
    },
  );
});

describe("roaming", () => {
  test("a blocked enemy turns a random way", () => {
    const ways = range(200).map(
      (seed) => during("roam", "..b.. @@@@@", { seed }).step().enemy.direction,
    );
    expect(new Set(ways)).toEqual(new Set([LEFT, RIGHT]));
    expect(ways.filter((way) => way === LEFT).length / 200).toBeCloseTo(0.5, 0.7);
  });

  test("an enemy turns back at a dead end", () => {
    const scene = during("roam", ". . . b");
    expect(scene.timeUntil(() => cellOf(scene.enemy)[1] === 0)).toBeLessThan(3);
  });

  test("two enemies that meet in a lane both drive off", () => {
    const scene = during("roam", ". . . b b . . .");
    const [upper, lower] = scene.state.enemies;
    lower.direction = UP;
    expect(scene.timeUntil(() => gap(upper, lower) > 4 * CELL)).toBeLessThan(3);
  });

  test("two enemies never set out for the same gap", () => {
    const scene = during("roam", "b.b");
    const [left, right] = scene.state.enemies;
    Object.assign(right, at(1.5, 0));
    for (const _ of range(600)) {
      scene.step();
      expect(gap(left, right)).toBeGreaterThanOrEqual(CELL);
    }
  });

  test("an enemy with no room to move keeps still", () => {
    const scene = during("roam", "@@@ @b@ @@@");
    const poses = range(600).map(() => String([cellOf(scene.step().enemy), scene.enemy.direction]));
    expect(new Set(poses).size).toBe(1);
  });

  test("an enemy in a tight pocket pauses each time it turns back", () => {
    const scene = during("roam", "f #", { seed: 3 }).shellFrom(at(0, 0));
    const facings = range(600).map(() => scene.step().enemy.direction);
    const turns = facings.filter((facing, tick) => tick > 0 && facing !== facings[tick - 1]);
    expect(turns.length / 10).toBeLessThan(3);
  });
});

describe("chasing", () => {
  test("an enemy heads for the nearest player", () => {
    const scene = during("chase", "1.....b...2");
    expect(scene.timeUntil(isBeside(scene, scene.partner.tank))).toBeLessThan(2.5);
  });

  test.each(["b", "f"])("in the open an enemy (%s) takes a shortest way", (kind) => {
    const scene = during("chase", `${kind}....... ${"........ ".repeat(6)} .......1`);
    const speed = kind === "b" ? 1.4 : 3.4;
    expect(scene.timeUntil(isBeside(scene, scene.tank))).toBeLessThan(13.1 / speed);
  });

  test("in its third period an enemy heads for the eagle", () => {
    const scene = during("eagle", "1..b......E");
    expect(scene.timeUntil(isBeside(scene, at(10, 0)))).toBeLessThan(4.5);
  });

  test("a blocked enemy picks a side at random and follows the wall until it can go on", () => {
    const WALL = `
      ....b....
      ..@@@@@..
      .........
      .........
      ....1....`;
    const columns = range(40).map((seed) => {
      const scene = during("chase", WALL, { seed });
      scene.timeUntil(() => cellOf(scene.enemy)[1] > 0);
      const [column] = cellOf(scene.enemy);
      expect(scene.timeUntil(isBeside(scene, scene.tank))).toBeLessThan(6);
      return column;
    });
    expect(new Set(columns)).toEqual(new Set([1, 7]));
  });

  test.each([
    [
      "a narrow",
      `
      ....b....
      ...@.@...
      ...@.@...
      ...@.@...
      ...@@@...
      .........
      ....1....`,
    ],
    [
      "a wide",
      `
      ....b....
      .@.....@.
      .@.....@.
      .@.....@.
      .@@@@@@@.
      .........
      ....1....`,
    ],
    [
      "a lipped",
      `
      ....b....
      .@@@.@@@.
      .@.....@.
      .@.....@.
      .@@@@@@@.
      .........
      ....1....`,
    ],
  ])("an enemy finds its way out of %s U-shaped dead end", (_, picture) => {
    for (const difficulty of DIFFICULTIES) {
      for (const seed of range(10)) {
        const scene = during("chase", picture, { seed, difficulty });
        expect(scene.timeUntil(isBeside(scene, scene.tank))).toBeLessThan(30);
      }
    }
  });

  test.each(DIFFICULTIES)("on %s an enemy keeps moving round a walled-in player", (difficulty) => {
    const picture = "b...... ....... ..@@@.. ..@1@.. ..@@@.. ....... .......";
    const scene = during("chase", picture, { difficulty });
    const watch = new EnemyWatch();
    for (const _ of range(3600)) watch.see(scene.step().state);
    expect([...watch.stuck, ...watch.spinning]).toEqual([]);
  });

  test("an enemy that has broken out of a tight spot goes back to its chase", () => {
    for (const kind of ["b", "f", "p", "a"]) {
      const scene = during("chase", `${kind}........ ${"......... ".repeat(7)} ........1`);
      scene.enemy.visits = [{ ...at(0, 0), since: -600 }];
      expect(scene.timeUntil(isBeside(scene, scene.tank))).toBeLessThan(12);
    }
  });
});
