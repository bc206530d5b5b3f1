import { expect, it } from "vitest";
import { Direction } from "../../../../src/games/muncher/model/cells.ts";
import { CELL, Flag, MUNCHER_ENTITIES } from "../../../../src/games/muncher/model/snapshot.ts";
import { cornersAt } from "../../../../src/games/muncher/view/ground.ts";
import {
  atBothEdges,
  createMotion,
  fromUnits,
  placeShape,
  spreadInStalls,
} from "../../../../src/games/muncher/view/positions.ts";
import { entity } from "./entities.ts";

/** In pixels, part of the way from one x to another. */
function shownBetween(from: number, to: number, blend: number): number {
  const motion = createMotion();
  for (const [tick, x] of [from, to].entries())
    motion.accept({ tick, entities: MUNCHER_ENTITIES.pack([entity({ x })]) });
  return fromUnits(motion.at(blend)[0]).x;
}

it("shows a runner between its last two places", () => {
  expect(shownBetween(CELL, CELL + 120, 0.5)).toBe(17);
});

it("never shows a tunnel's jump or the Orchard's step part of the way", () => {
  expect(shownBetween(17 * CELL - 60, 60, 0.5)).toBe(1);
  expect(shownBetween(1.5 * CELL, 2.5 * CELL, 0.1)).toBe(40);
});

it("draws what is leaving by one edge at the other too", () => {
  const shownAt = (x: number) => atBothEdges({ x, y: 0 }, 272).map((copy) => copy.x);
  expect([3, 100, 270].map(shownAt)).toEqual([[3, 275], [100], [270, -2]]);
});

it("keeps a player's shape behind their hero's mouth, and inside the field", () => {
  const at = (x, y, facing) => placeShape(entity({ x, y, facing }), { width: 240, height: 160 });
  expect(at(104, 88, Direction.right)).toEqual({ x: 96, y: 93 });
  expect(at(104, 88, Direction.left)).toEqual({ x: 112, y: 93 });
  expect(at(104, 88, Direction.down)).toEqual({ x: 112, y: 83 });
  expect(at(232, 152, Direction.up)).toEqual({ x: 235, y: 155 });
});

it("carries walls and tunnels on past the edge, and leaves the shed out of the walls", () => {
  const ground = ["###", "=.S", "###"];
  expect(cornersAt(ground, { column: 0, row: 0 })).toBe(0b1111);
  expect(cornersAt(ground, { column: 0, row: 1 })).toBe(0b0011);
  expect(cornersAt(ground, { column: 3, row: 2 })).toBe(0b1100);
});

it("sets keepers that wait in one stall side by side, and moves no other", () => {
  const waiting = [40, 40, 56].map((x) => entity({ x, flags: Flag.waiting }));
  expect(spreadInStalls([...waiting, entity({ x: 40 })]).map(({ x }) => x)).toEqual([
    36, 44, 56, 40,
  ]);
});
