import { expect, test } from "vitest";
import {
  CELL,
  Flag,
  KEEPERS,
  MUNCHER_ENTITIES,
} from "../../../../src/games/muncher/model/snapshot.ts";
import muncher from "../../../../src/games/muncher/rules/index.ts";
import { Yard } from "./scene.ts";

function foxFlags({ state }: Yard) {
  const [, fox] = MUNCHER_ENTITIES.unpack(muncher.snapshot(state).entities);
  return (fox?.flags ?? 0) & ~Flag.moving;
}

test("a chilli turns a keeper round and slows it", () => {
  const yard = new Yard(["fox"]).put("fox", 7, 9, "left").eatChilli().play(9);
  expect(yard.keeper("fox")).toMatchObject({ facing: "right", isFleeing: true });
  expect(yard.keeper("fox").x / CELL - 7.5).toBeCloseTo(4.2 / 6, 2);
  expect(yard.music).toBe("chilli-rush");
});

test("they flee for 6 s, with a warning for the last second and a half", () => {
  const yard = new Yard(["fox"]).eatChilli();
  // In the shed, he is out of the fox's way.
  yard.put(yard.pip, 7, 5, "up");
  expect(yard.until(() => foxFlags(yard) !== Flag.fleeing)).toBe(270);
  expect(foxFlags(yard)).toBe(Flag.fleeing | Flag.expiring);
  expect(yard.sustained).toEqual(["fright-ending"]);
  expect(yard.until(() => foxFlags(yard) === 0)).toBe(90);
});

test("the HUD counts the chilli down ten times a second, and reaches 0 as it ends", () => {
  const yard = new Yard([]).eatChilli();
  const shown = new Set();
  while (yard.state.fright > 0) {
    const { fright } = muncher.snapshot(yard.state).hud;
    expect(fright).toBeGreaterThan(0);
    expect(fright).toBeLessThanOrEqual(yard.state.fright);
    shown.add(fright);
    yard.play(1);
  }
  expect(shown.size).toBe(61);
  expect(muncher.snapshot(yard.state).hud.fright).toBe(0);
});

test("the timetable waits while they flee", () => {
  const yard = new Yard().eatChilli();
  expect(1 + yard.until(() => yard.state.order === "chase")).toBe((7 + 6) * 60);
});

test("a fleeing keeper runs from a Pip who is near", () => {
  const yard = new Yard(["fox"]).eatChilli().put("fox", 4, 3, "up");
  expect(yard.play(1).keeper("fox").facing).toBe("right");
});

function bite(yard: Yard, kind: (typeof KEEPERS)[number]) {
  yard.put(kind, yard.pip.column, yard.pip.row, "left").play(1);
  yard.until(() => yard.state.phase === "playing");
}

test("keepers eaten on one chilli are worth 200, 400, 800 and 1600, and all four are a feast", () => {
  const yard = new Yard([...KEEPERS]).eatChilli();
  for (const kind of KEEPERS) {
    expect(yard.state.hasFeasted).toBe(false);
    bite(yard, kind);
  }
  expect(yard.named("keeper-eaten").map(({ value }) => value)).toEqual([200, 400, 800, 1600]);
  expect(yard.pip).toMatchObject({ lives: 3, tally: { keepers: 4, points: 3050 } });
  expect(yard.state.hasFeasted).toBe(true);
});

test("another chilli starts the count again, and leaves an eaten keeper alone", () => {
  const yard = new Yard(["fox", "owl"]).eatChilli();
  bite(yard, "fox");
  yard.put(yard.pip, 13, 1, "right").play(1);
  bite(yard, "owl");
  expect(yard.named("keeper-eaten").map(({ value }) => value)).toEqual([200, 200]);
  expect(yard.keeper("fox").isFleeing).toBe(false);
});

test.each(KEEPERS)("an eaten %s goes home harmlessly, mends, and comes out dangerous", (kind) => {
  const yard = new Yard([kind]).eatChilli();
  const keeper = yard.keeper(kind);
  bite(yard, kind);
  const cells = 12 + 2 + Math.abs(keeper.stall);
  const ticks = yard.until(() => keeper.activity === "waiting");
  expect(Math.abs(ticks - (cells / 14) * 60)).toBeLessThan(4);
  expect(keeper).toMatchObject({ column: 7 + keeper.stall, row: 5 });
  expect(yard.until(() => keeper.activity === "leaving")).toBe(90);
  yard.until(() => keeper.activity === "patrolling");
  expect(yard.state.fright).toBeGreaterThan(0);
  expect(yard.pip.lives).toBe(3);
  expect(yard.put(kind, 1, 1, "left").play(1).pip.lives).toBe(2);
});

test("a keeper eaten in the doorway goes straight back in", () => {
  const yard = new Yard(["owl"]).eatChilli();
  yard.put(yard.pip, 7, 7, "up");
  yard.until(() => yard.named("keeper-eaten").length);
  yard.until(() => yard.keeper("owl").activity === "waiting", 40);
  expect(yard.keeper("owl")).toMatchObject({ x: 7.5 * CELL, y: 5.5 * CELL });
});
