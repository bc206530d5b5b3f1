import { expect, test } from "vitest";
import { CELL, DOWN, LEFT, RIGHT, UP } from "../../../../src/games/tanks/model/geometry.ts";
import { range } from "../../../worker/rounds.ts";
import { at, Scene } from "./scene.ts";

const TARGET = `
  .....
  .....
  ..a..
  .....
  ..1..`;
/** A third of a tank's face, either side of its middle, in cells. */
const MIDDLE_THIRD = 7 / 8 / 6;

function tune(tuning) {
  tuning.ricochetChance = 1;
}

function aimedOff(offset, options) {
  const scene = new Scene(TARGET, options);
  Object.assign(scene.tank, at(2 + offset, 4));
  return scene;
}

test("one hit in three on an outer third ricochets", () => {
  const glances = range(1500).filter((seed) => aimedOff(0.3, { seed }).shoot().enemy.damage === 0);
  expect(glances.length / 1500).toBeCloseTo(1 / 3, 1);
  expect(new Scene(TARGET).state.setup.tuning.ricochetChance).toBe(1 / 3);
});

test.each([-1, 1])("only an outer third can turn a bullet (side %i)", (side) => {
  expect(aimedOff(side * (MIDDLE_THIRD - 0.01), { tune }).shoot().enemy.damage).toBe(1);
  expect(aimedOff(side * (MIDDLE_THIRD + 0.01), { tune }).shoot().enemy.damage).toBe(0);
});

test.each([
  [UP, [2.3, 4], [1, -1]],
  [UP, [1.7, 4], [-1, -1]],
  [DOWN, [2.3, 0], [1, 1]],
  [DOWN, [1.7, 0], [-1, 1]],
  [RIGHT, [0, 2.3], [1, 1]],
  [RIGHT, [0, 1.7], [1, -1]],
  [LEFT, [4, 2.3], [-1, 1]],
  [LEFT, [4, 1.7], [-1, -1]],
])(
  "a ricochet turns 45° outward and keeps its speed (facing %i from %j)",
  (direction, from, way) => {
    const scene = new Scene(TARGET, { tune });
    Object.assign(scene.tank, at(from[0], from[1]), { direction });
    scene.step(["fire"]).timeUntil(() => scene.heard("ricochet").length);
    const [bullet] = scene.state.bullets;
    const { x, y } = bullet;
    scene.step();
    const stride = Math.abs(bullet.x - x);
    expect([bullet.x - x, bullet.y - y]).toEqual([way[0] * stride, way[1] * stride]);
    expect((stride * Math.SQRT2 * 60) / CELL).toBeCloseTo(7, 0);
    expect(scene.play(1).enemy.damage).toBe(0);
  },
);

test("a bullet ricochets at most once", () => {
  for (const tenths of range(10)) {
    const scene = new Scene("....a ..... .a... ..... .1...", { tune });
    const [second, first] = scene.state.enemies;
    Object.assign(scene.tank, at(1.3, 4));
    Object.assign(second, at(2.5 + tenths / 10, 1));
    expect(scene.shoot().heard("ricochet")).toHaveLength(1);
    expect([first.damage, second.damage]).toEqual([0, 1]);
  }
});

test("enemy bullets ricochet off players too", () => {
  const scene = new Scene("... .1.", { tune }).shellFrom(at(1.3, 0));
  expect([scene.heard("ricochet").length, scene.player.lives]).toEqual([1, 3]);
});
