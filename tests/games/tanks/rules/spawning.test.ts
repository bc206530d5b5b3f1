import { expect, test } from "vitest";
import { existingLevel } from "../../../../src/games/levels.ts";
import { ENEMY_KINDS } from "../../../../src/games/tanks/model/level.ts";
import { coOp as tanks } from "../../../../src/games/tanks/rules/co-op.ts";
import { range, setupFor } from "../../../worker/rounds.ts";
import { at, Scene } from "./scene.ts";

/** The usual 13×13 cells, for which the numbers are given. */
const SOLO = `BBBBBBBB..... ${"............. ".repeat(11)}1............`;
const PAIR = SOLO.replace(/\.$/, "2");

/** Lets the whole reserve arrive, clearing each enemy away at once. */
function arrivals(scene) {
  const enemies = [];
  scene.timeUntil(() => {
    enemies.push(...scene.state.enemies.splice(0));
    return scene.state.reserve.length === 0;
  });
  return enemies;
}

test("the field holds four enemies, or six with two players", () => {
  expect(new Scene(SOLO).play(30).state.enemies).toHaveLength(4);
  expect(new Scene(PAIR).play(30).state.enemies).toHaveLength(6);
});

test("a destroyed enemy is replaced", () => {
  const scene = new Scene(SOLO).play(30).give("grenade").play(30);
  expect([scene.state.enemies.length, scene.hud.enemiesLeft]).toEqual([4, 16]);
});

test.each([1, 2])("with %i playing, the timer follows the formula on every level", (players) => {
  for (const level of [...range(20, 1), 30, 40, 999]) {
    const scene = new Scene(players === 1 ? SOLO : PAIR, { level }).play(3);
    const [first, second] = scene.heard("enemy-appears");
    const milliseconds = Math.max((190 - 4 * level - 60 * (players - 1)) * 12, 500);
    expect(second.tick - first.tick, `level ${level}`).toBe(Math.round(milliseconds * 0.06));
  }
});

test("an enemy waits for a free spawn", () => {
  const scene = new Scene("B.1..");
  Object.assign(scene.tank, at(0.5, 0));
  expect(scene.play(5).state.enemies).toEqual([]);
  expect(scene.play(1, ["right"]).state.enemies).toHaveLength(1);
});

test("no enemy appears once the round is decided", () => {
  const scene = new Scene("BBE ..1").shoot().play(10);
  expect(scene.heard("enemy-appears")).toHaveLength(1);
});

test("an enemy takes 1.3 s to appear, and cannot move, fire or be hit meanwhile", () => {
  const scene = new Scene("B . 1", { enemiesDrive: true, enemiesFire: true }).step();
  expect(scene.timeUntil(() => scene.enemy.moving, ["fire"])).toBe(1.3);
  expect(scene.heard("enemy-fire")).toEqual([]);
});

test("the level's mix arrives, in an order that the seed decides", () => {
  const reserve = { basic: 2, fast: 5, power: 7, armoured: 6 };
  const kindsFor = (seed) => arrivals(new Scene(SOLO, { reserve, seed })).map(({ kind }) => kind);
  for (const kind of ENEMY_KINDS) {
    expect(kindsFor(1).filter((one) => one === kind)).toHaveLength(reserve[kind]);
  }
  expect(kindsFor(1)).not.toEqual(kindsFor(2));
});

test("enemies 4, 11 and 18 carry a bonus", () => {
  const numbers = arrivals(new Scene(SOLO)).flatMap(({ carrier }, index) =>
    carrier ? index + 1 : [],
  );
  expect(numbers).toEqual([4, 11, 18]);
});

test("every level has twenty enemies, from 18/2/0/0 to 2/5/7/6", () => {
  const mixes = range(20, 1).map((level) => {
    const { mix } = setupFor("tanks", tanks, { level }).map;
    return ENEMY_KINDS.map((kind) => mix[kind]);
  });
  for (const mix of mixes) expect(mix.reduce((sum, count) => sum + count)).toBe(20);
  expect([mixes[0], mixes[19]]).toEqual([
    [18, 2, 0, 0],
    [2, 5, 7, 6],
  ]);
});

test("a level number that does not exist picks a random level", () => {
  for (const level of [0, 21, -1, 1.5, Number.NaN]) {
    const picked = range(200).map((seed) => existingLevel("tanks", level, seed));
    expect(new Set(picked)).toEqual(new Set(range(20, 1)));
  }
});
