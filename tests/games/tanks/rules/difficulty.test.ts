import { expect, test } from "vitest";
import { DIFFICULTIES } from "../../../../src/shared/round.ts";
import { at, cellOf, Scene } from "./scene.ts";

const onEach = (measure) => DIFFICULTIES.map(measure);

test("easy, normal and hard give five, three and two lives", () => {
  expect(onEach((difficulty) => new Scene("1", { difficulty }).player.lives)).toEqual([5, 3, 2]);
});

test("enemies drive faster as it gets harder", () => {
  const speeds = onEach((difficulty) => {
    const scene = new Scene("b . . . .", { difficulty, enemiesDrive: true });
    return cellOf(scene.play(1).enemy)[1];
  });
  expect(speeds).toEqual([1.05, 1.4, 1.7]);
});

test("enemies fire more often as it gets harder", () => {
  const [easy, normal, hard] = onEach(
    (difficulty) =>
      new Scene("b", { difficulty, enemiesFire: true }).play(600).heard("enemy-fire").length,
  );
  expect(easy / normal).toBeCloseTo(0.5, 1);
  expect(hard / normal).toBeCloseTo(1.4, 1);
});

test("players can destroy their own eagle, except on easy", () => {
  const stands = onEach((difficulty) => new Scene("E . 1", { difficulty }).shoot().hud.eagleStands);
  expect(stands).toEqual([true, false, false]);
});

test("enemies can destroy the eagle on easy", () => {
  expect(new Scene("1. .E", { difficulty: "easy" }).shellFrom(at(1, 0)).hud.eagleStands).toBe(
    false,
  );
});
