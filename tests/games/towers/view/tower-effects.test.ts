import { describe, expect, test } from "vitest";
import {
  SPECIALISATIONS,
  SPECIALISED,
  TOWER_KINDS,
} from "../../../../src/games/towers/model/kinds.ts";
import { BOLT_SECONDS, Bolts, MAX_BOLTS } from "../../../../src/games/towers/view/bolts.ts";
import { Layout } from "../../../../src/games/towers/view/layout.ts";
import { SEGMENT, zigzag } from "../../../../src/games/towers/view/lines.ts";
import { shellHeight } from "../../../../src/games/towers/view/shots.ts";
import { towerStyleOf } from "../../../../src/games/towers/view/tower-styles.ts";
import { runsAcross } from "../../../../src/games/towers/view/zones.ts";
import { distance } from "../../../../src/shared/geometry.ts";
import { range } from "../../../worker/rounds.ts";

test.each(TOWER_KINDS)("each tier and branch of the %s tower has its own style", (kind) => {
  const nameOf = (tier: number, branch = 0) =>
    towerStyleOf({ variant: TOWER_KINDS.indexOf(kind), tier, branch }).name;
  expect([1, 2, 3].map((tier) => nameOf(tier))).toEqual([`${kind}-1`, `${kind}-2`, `${kind}-3`]);
  expect([0, 1].map((branch) => nameOf(SPECIALISED, branch))).toEqual(SPECIALISATIONS[kind]);
});

describe("lightning", () => {
  const at = (x: number, born = 0) => ({ x, y: 0, born });

  test("one tower's strikes at one moment make one chain", () => {
    const bolts = new Bolts();
    bolts.strike(7, at(1));
    bolts.strike(7, at(2));
    bolts.strike(8, at(3));
    bolts.strike(8, at(4, 0.1));
    const chains = bolts.liveAt(0.1).map(({ points }) => points.map(({ x }) => x));
    expect(chains).toEqual([[1, 2], [3], [4]]);
  });

  test("only the newest bolts are kept, and only for a moment", () => {
    const bolts = new Bolts();
    for (const tower of range(60)) bolts.strike(tower, at(1));
    expect(bolts.liveAt(0).map(({ source }) => source)).toEqual(range(60).slice(-MAX_BOLTS));
    expect(bolts.liveAt(BOLT_SECONDS)).toEqual([]);
  });

  test.each([0, 3, 13, 50])("a bolt of %i pixels ends at its target, by short steps", (length) => {
    const from = { x: 5, y: 5 };
    const to = { x: 5 + length * 0.6, y: 5 - length * 0.8 };
    for (const seed of range(20)) {
      const corners = [from, ...zigzag(from, to, seed)];
      const steps = corners.slice(1).map((corner, index) => distance(corners[index], corner));
      expect(corners.at(-1)).toEqual(to);
      expect(Math.max(...steps)).toBeLessThanOrEqual(SEGMENT);
    }
  });
});

test("a shell leaves from above the ground, rises and lands", () => {
  expect(shellHeight(20, 0)).toBeGreaterThan(0);
  expect(shellHeight(20, 0.5)).toBeGreaterThan(20);
  expect(shellHeight(20, 1)).toBe(0);
});

test("a barricade stands across the road, whichever way the map is turned", () => {
  const field = { width: 4, height: 3, ground: ["S##.", "..#.", "..E."] };
  const isSideOn = (isTurned: boolean, x: number, y: number) => {
    const layout = new Layout(field, isTurned);
    return runsAcross(layout, layout.place({ x: x + 0.5, y: y + 0.5 }));
  };
  expect([isSideOn(false, 1, 0), isSideOn(false, 2, 1)]).toEqual([true, false]);
  expect([isSideOn(true, 1, 0), isSideOn(true, 2, 1)]).toEqual([false, true]);
});
