import { expect, test } from "vitest";
import { CELL } from "../../../../src/games/tanks/model/geometry.ts";
import { range } from "../../../worker/rounds.ts";
import { cellOf, Scene } from "./scene.ts";

const FAR = " .".repeat(30);

/** With no shots at random, so that any shot is an aimed one. */
function firstAimedShot(picture, options = {}) {
  const scene = new Scene(picture, { enemiesFire: true, ...options });
  scene.enemy.fireIn = 100_000;
  return scene.timeUntil(() => scene.heard("enemy-fire").length);
}

test.each([
  ["basic", 6],
  ["fast", 6],
  ["power", 9],
  ["armoured", 6],
])("the %s enemy's bullet flies %i cells a second", (kind, speed) => {
  const scene = new Scene(kind[0] + FAR, { enemiesFire: true });
  scene.timeUntil(() => scene.state.bullets.length);
  const [{ y }] = scene.state.bullets;
  expect(scene.play(0.5).state.bullets[0].y - y).toBe((speed * CELL) / 2);
});

test("an enemy has one bullet in flight", () => {
  const scene = new Scene(`b${FAR}`, { enemiesFire: true });
  expect(Math.max(...range(1200).map(() => scene.step().state.bullets.length))).toBe(1);
});

test("an enemy fires at random, about every 1.5 s", () => {
  const shots = new Scene("b", { enemiesFire: true }).play(600).heard("enemy-fire");
  const pauses = shots.slice(1).map(({ tick }, index) => tick - shots[index].tick);
  expect(600 / shots.length).toBeCloseTo(1.5, 1);
  expect(new Set(pauses).size).toBeGreaterThan(50);
});

test.each([
  ["a player", "b . . . . 1"],
  ["the eagle", "b . . . . E"],
  ["a player across water", "b . ~ ~ . 1"],
  ["the eagle close behind brick", "b . # E"],
])("an enemy fires after 0.4 s with %s in line", (_, picture) => {
  expect(firstAimedShot(picture)).toBeCloseTo(0.4, 1);
});

test.each([
  ["behind it", "1 . b ."],
  ["to one side", "b. .. .1"],
  ["behind steel", "b @ 1"],
  ["far off behind brick", "b . . # . . 1"],
])("a player %s does not hasten the shot", (_, picture) => {
  expect(firstAimedShot(picture)).toBe(Number.POSITIVE_INFINITY);
});

test("an enemy shoots its way through brick that blocks a chase", () => {
  const tune = ({ mind }) =>
    Object.assign(mind, { roam: 0, shortest: 0, chase: 600, fireEvery: 600, aim: 600 });
  const scene = new Scene(". b . # . . . . 1", { enemiesDrive: true, enemiesFire: true, tune });
  expect(scene.timeUntil(() => cellOf(scene.enemy)[1] > 4)).toBeLessThan(15);
  expect(scene.heard("brick")).toHaveLength(2);
});
