import { expect, test } from "vitest";
import { ENEMY_KINDS } from "../../../../src/games/towers/model/kinds.ts";
import { EntityType, FULL } from "../../../../src/games/towers/model/snapshot.ts";
import { barrierHeight, findBarriers } from "../../../../src/games/towers/view/barriers.ts";

const [first, second] = findBarriers({ width: 5, height: 1, ground: ["A#S#B"] });
const state = (changes = {}) => ({ route: 0, sinceSwitch: Infinity, entities: [], ...changes });
const heights = (changes) =>
  [first, second].map((barrier) => barrierHeight(barrier, state(changes)));
const enemy = (kind, x) => ({
  type: EntityType.enemy,
  variant: ENEMY_KINDS.indexOf(kind),
  x: x * FULL,
  y: FULL / 2,
});

test("a barrier is down on its own route, and up on the other", () => {
  expect(heights({ route: 0 })).toEqual([0, 1]);
  expect(heights({ route: 1 })).toEqual([1, 0]);
});

test("at a switch one rises as the other sinks", () => {
  expect(heights({ route: 1, sinceSwitch: 0 })).toEqual([0, 1]);
  expect(heights({ route: 1, sinceSwitch: 0.2 })).toEqual([0.5, 0.5]);
});

test("a closed barrier sinks for a walker who is passing it", () => {
  expect(heights({ entities: [enemy("normal", 4.2)] })).toEqual([0, 0]);
});

test("it stays up for an aircraft, and for a walker on the next cell", () => {
  expect(heights({ entities: [enemy("flyer", 4.5), enemy("normal", 3.5)] })).toEqual([0, 1]);
});
