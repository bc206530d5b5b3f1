import { expect, test } from "vitest";
import { amongEquals, winsOf } from "./contests.ts";

test.each([
  ["hunt", 2],
  ["hunt", 4],
  ["orchard", 2],
  ["orchard", 4],
] as const)("hard beats easy in at least 8 of 10 (%s, %i players)", (mode, players) => {
  expect(winsOf(mode, "hard", "easy", players, 10)).toBeGreaterThanOrEqual(8);
});

test.each([2, 3, 4])(
  "among %i equals in a hunt, seats score alike, and Pip's odds hold",
  (players) => {
    const { points, perTurn } = amongEquals("hunt", "normal", players, 10);
    for (const share of points) expect(Math.abs(share * players - 1)).toBeLessThan(0.12);
    expect(perTurn("caught")).toBeGreaterThan(1.2);
    expect(perTurn("caught")).toBeLessThan(1.9);
  },
);

test.each([2, 3, 4])("among %i equals in a race, seats score alike", (players) => {
  const { points } = amongEquals("orchard", "normal", players, 30);
  for (const share of points) expect(Math.abs(share * players - 1)).toBeLessThan(0.06);
});
