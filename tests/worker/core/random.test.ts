import { expect, test } from "vitest";
import { below, createRandom, fraction, shuffled } from "../../../src/worker/core/random.ts";
import { range } from "../rounds.ts";

test("a seed's numbers never change, since replays depend on them", () => {
  const random = createRandom(1);
  expect(range(3).map(() => fraction(random))).toEqual([
    0.6270739405881613, 0.002735721180215478, 0.5274470399599522,
  ]);
});

test("every number below a limit is as likely as the others", () => {
  const random = createRandom(7);
  const counts = [0, 0, 0, 0, 0];
  for (const _ of range(20_000)) counts[below(random, 5)]++;
  expect(counts.map((count) => Math.round(count / 1000))).toEqual([4, 4, 4, 4, 4]);
});

test("a shuffle can give every order", () => {
  const random = createRandom(7);
  const orders = new Set(range(100).map(() => shuffled(random, [1, 2, 3]).join("")));
  expect([...orders].sort()).toEqual(["123", "132", "213", "231", "312", "321"]);
});
