import { expect, it } from "vitest";
import { Direction } from "../../../../src/games/muncher/model/cells.ts";
import { CELL, MUNCHER_ENTITIES } from "../../../../src/games/muncher/model/snapshot.ts";
import { cornersAt } from "../../../../src/games/muncher/view/ground.ts";
import {
  createMotion,
  fromUnits,
  moveClear,
  placeShape,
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

it("keeps a player's shape behind their animal's head, and inside the field", () => {
  const at = (x, y, facing) => placeShape(entity({ x, y, facing }), { width: 240, height: 160 });
  expect(at(104, 88, Direction.right)).toEqual({ x: 95, y: 76 });
  expect(at(104, 88, Direction.left)).toEqual({ x: 113, y: 76 });
  expect(at(232, 8, Direction.up)).toEqual({ x: 235, y: 5 });
});

it("carries walls and tunnels on past the edge, and leaves the shed out of the walls", () => {
  const ground = ["###", "=.S", "###"];
  expect(cornersAt(ground, { column: 0, row: 0 })).toBe(0b1111);
  expect(cornersAt(ground, { column: 0, row: 1 })).toBe(0b0011);
  expect(cornersAt(ground, { column: 3, row: 2 })).toBe(0b1100);
});

it.each([
  [5, [5, 15, 25, 35]],
  [235, [235, 225, 215, 205]],
])("sets four shapes at x = %i side by side, inside the field", (x, row) => {
  const placed = [];
  for (const shape of row.map(() => ({ x, y: 50 }))) {
    moveClear(shape, placed, { width: 240, height: 160 });
    placed.push(shape);
  }
  expect(placed.map((shape) => shape.x)).toEqual(row);
});
