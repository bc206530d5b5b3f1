import { expect, test } from "vitest";
import { CELL } from "../../../../src/games/muncher/model/snapshot.ts";
import type { MazeState } from "../../../../src/games/muncher/rules/state.ts";
import { Scene, Yard } from "./scene.ts";

test("nothing moves for two seconds, but a turn asked for meanwhile is kept", () => {
  const scene = new Scene<MazeState>({});
  const [{ x } = { x: 0 }] = scene.state.heroes;
  expect(scene.play(1, ["left"]).play(119).state.heroes).toMatchObject([{ x, turn: "left" }]);
  expect(scene.play(1).state.heroes).toMatchObject([{ x: x - CELL / 8, facing: "left" }]);
});

test("Pip runs at 7.5 cells a second", () => {
  const yard = new Yard();
  yard.put(yard.pip, 2, 9, "right").play(60);
  expect(yard.pip.x).toBe((2.5 + 7.5) * CELL);
});

test("a wall stops him in the middle of his cell, with one bump", () => {
  const yard = new Yard().play(100);
  expect(yard.pip).toMatchObject({ x: 13.5 * CELL, y: 9.5 * CELL, isMoving: false });
  expect(yard.named("bump")).toHaveLength(1);
});

test("a turn asked for early is taken at the next opening", () => {
  const yard = new Yard().play(1, ["up"]).play(12);
  expect(yard.pip).toMatchObject({ facing: "right", turn: "up" });
  expect(yard.play(20).pip).toMatchObject({ x: 10.5 * CELL, facing: "up", turn: null });
});

test("asking to go straight on takes a held turn back", () => {
  const yard = new Yard().play(1, ["up"]).play(1, ["right"]).play(100);
  expect(yard.pip).toMatchObject({ column: 13, row: 9 });
});

test("a turn asked for just too late is still taken", () => {
  const yard = new Yard().play(27);
  expect(yard.pip.x).toBeGreaterThan(10.5 * CELL);
  expect(yard.play(1, ["up"]).play(8).pip).toMatchObject({ x: 10.5 * CELL, row: 8 });
});

test("cutting a corner gains ground on going round it", () => {
  const yard = new Yard().play(1, ["up"]);
  const ticks = 1 + yard.until(() => yard.pip.y <= 7.5 * CELL);
  expect(ticks).toBe(5 * 8 - 2);
});

test("he reverses at once", () => {
  expect(new Yard().play(3).play(3, ["left"]).pip.x).toBe(7.5 * CELL);
});

test.each([
  ["left", 0, 14],
  ["right", 14, 0],
] as const)("a tunnel to the %s leads to the other side", (facing, from, to) => {
  const yard = new Yard();
  yard.put(yard.pip, from, 5, facing).play(8);
  expect(yard.pip).toMatchObject({ x: (to + 0.5) * CELL, column: to });
  expect(yard.named("tunnel")).toHaveLength(1);
});

test("he cannot enter the shed", () => {
  const yard = new Yard();
  expect(yard.put(yard.pip, 7, 7, "up").play(30, ["up"]).pip.y).toBe(7.5 * CELL);
});
