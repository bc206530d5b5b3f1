/** How enemies find their way, and the order in which they are drawn. */

import { expect, test } from "vitest";
import { groundAt, isRoad } from "../../../../src/games/towers/model/ground.ts";
import { ENEMY_KINDS } from "../../../../src/games/towers/model/kinds.ts";
import { range } from "../../../worker/rounds.ts";
import { group, Scene } from "./scene.ts";

const FORK = "..S.. .###. .#.#. .###. ..E..";

/** The cells through which one enemy walks. */
function wayThrough(ground, seed) {
  const scene = new Scene({ ground, seed, waves: [[group(1, "smaller")]] }).start();
  const [enemy] = scene.state.enemies;
  const way = [enemy.from];
  scene.until(() => {
    if (!isRoad(groundAt(scene.state.setup.map, Math.floor(enemy.x), Math.floor(enemy.y)))) {
      throw new Error("It left the road");
    }
    if (way.at(-1) !== enemy.to) way.push(enemy.to);
    return scene.state.enemies.length === 0;
  });
  return way;
}

test.each(ENEMY_KINDS)("a %s enemy walks at the speed of its kind", (kind) => {
  const scene = new Scene({ waves: [[group(1, kind)]] }).start();
  const [enemy] = scene.state.enemies;
  const { x } = enemy;
  scene.wait(1);
  expect(enemy.x - x).toBeCloseTo(scene.tuning.enemies[kind].speed);
});

test("an enemy follows the road round its bends, and never turns back", () => {
  expect(wayThrough("S##.. ..#.. .##.. .#... .##E.", 1)).toEqual([
    0, 1, 2, 7, 12, 11, 16, 21, 22, 23,
  ]);
});

test("at a fork an enemy chooses at random, and never walks up the other branch", () => {
  const ways = range(100).map((seed) => wayThrough(FORK, seed).join());
  const [left, right] = ["2,7,6,11,16,17,22", "2,7,8,13,18,17,22"];
  expect(new Set(ways)).toEqual(new Set([left, right]));
  const lefts = ways.filter((way) => way === left).length;
  expect(Math.abs(lefts - 50)).toBeLessThan(15);
});

test("an enemy ignores dead ends and the road to another entrance", () => {
  for (const seed of range(20)) {
    expect(wayThrough("S###S ..#.. ###.. ..#.. ..E..", seed)).toEqual([0, 1, 2, 7, 12, 17, 22]);
  }
});

test("nobody turns at a crossing", () => {
  for (const seed of range(10)) {
    const cells = wayThrough(".S... .#... #+##. ##.#. ...#E", seed);
    expect(cells.map((node) => node % 25)).toEqual([1, 6, 11, 16, 15, 10, 11, 12, 13, 18, 23, 24]);
  }
});

test("with two castles, either may be reached", () => {
  const ends = range(20).map((seed) => wayThrough("..S.. ..#.. E###E ..... .....", seed).at(-1));
  expect(new Set(ends)).toEqual(new Set([10, 14]));
});

test("barriers change with a wave, and those on the road keep their way", () => {
  const ground = "..S.. .A#B. .#.#. .#.#. .E.E.";
  const scene = new Scene({ ground, switches: [2], waves: [[group(1, "tanker")], [group(1)]] });
  scene.start().start().finish();
  expect(scene.heard("switch")).toHaveLength(1);
  expect(scene.heard("leak")).toMatchObject([{ x: 3.5 }, { x: 1.5 }]);
});

test("a balloon flies straight to the castle, at its own speed", () => {
  const ground = "S#### ....# ....# ....E .....";
  const scene = new Scene({ ground, waves: [[group(1, "flyer")]] }).start().wait(5);
  const [{ x, y }] = scene.state.enemies;
  expect([x, y]).toEqual([expect.closeTo(0.5 + 3 * 0.8, 1), expect.closeTo(0.5 + 3 * 0.6, 1)]);
  expect(scene.finish().details.hearts).toBe(4);
});

test("entrances take turns", () => {
  const ground = "S###S ..#.. ..#.. ..#.. ..E..";
  const scene = new Scene({ ground, waves: [[group(4, "boss", 0.1)]] }).start().wait(0.5);
  expect(scene.state.enemies.map(({ from }) => from)).toEqual([0, 4, 0, 4]);
});

test("later arrivals are listed later, so an overtaking aircraft is drawn over a tank", () => {
  const scene = new Scene({ waves: [[group(1, "tanker"), group(1, "smaller")]] }).start();
  for (const isAhead of [false, true]) {
    const [tank, aircraft] = scene.wait(1.2).entities;
    expect([tank, aircraft].map(({ variant }) => ENEMY_KINDS[variant])).toEqual([
      "tanker",
      "smaller",
    ]);
    expect(aircraft.x > tank.x).toBe(isAhead);
  }
});
