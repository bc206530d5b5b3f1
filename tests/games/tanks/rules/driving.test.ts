import { describe, expect, test } from "vitest";
import {
  CELL,
  DOWN,
  LEFT,
  RIGHT,
  TANK_RADIUS,
  UP,
} from "../../../../src/games/tanks/model/geometry.ts";
import { range } from "../../../worker/rounds.ts";
import { gap } from "./referee.ts";
import { at, cellOf, rowsOf, Scene } from "./scene.ts";

describe("driving", () => {
  test.each([
    [1, 2.8],
    [2, 3.2],
    [3, 3.4],
    [4, 3.6],
  ])("tier %i drives %f cells a second", (tier, speed) => {
    const scene = new Scene("1.....");
    scene.player.tier = tier;
    expect(cellOf(scene.play(1, ["right"]).tank)).toEqual([speed, 0]);
  });

  test("a tank is 7/8 of a cell wide", () => {
    expect((2 * TANK_RADIUS) / CELL).toBe(7 / 8);
  });

  test.each([
    ["brick", "#"],
    ["steel", "@"],
    ["water", "~"],
    ["the eagle", "E"],
    ["the edge", ""],
  ])("%s stops a tank", (_, symbol) => {
    expect(cellOf(new Scene(`1.${symbol}`).play(2, ["right"]).tank)).toEqual([1 + 1 / 16, 0]);
  });

  test.each(["b", "2"])("another tank (%s) stops a tank, and is not pushed", (symbol) => {
    expect(cellOf(new Scene(`1.${symbol}.`).play(2, ["right"]).tank)).toEqual([1 + 1 / 8, 0]);
  });

  test("trees do not slow a tank", () => {
    expect(cellOf(new Scene("1%%%%").play(1, ["right"]).tank)).toEqual([2.8, 0]);
  });

  test("of two directions held, the later one counts", () => {
    expect(new Scene("1..").step(["up", "right"]).tank.direction).toBe(RIGHT);
  });
});

describe("turning", () => {
  const FIELD = `
    1...
    ....`;

  test.each([
    [0.2, 0],
    [0.3, 0.5],
    [0.7, 0.5],
    [0.8, 1],
  ])("a quarter turn at %f snaps to the lane at %f", (from, lane) => {
    const scene = new Scene(FIELD);
    Object.assign(scene.tank, at(from, 0), { direction: RIGHT });
    expect(cellOf(scene.step(["down"]).tank)[0]).toBe(lane);
  });

  test("turning back does not snap", () => {
    const scene = new Scene(FIELD).play(0.1, ["right"]).step(["left"]);
    expect(cellOf(scene.tank)[0]).toBeCloseTo((2.8 * 5) / 60);
  });

  test("a turn never snaps into another tank", () => {
    const scene = new Scene("1.b.");
    Object.assign(scene.enemy, at(1.3, 0));
    scene.play(1, ["right"]).step(["down"]);
    expect(cellOf(scene.tank)[0]).toBe(0);
  });
});

describe("a one-cell lane", () => {
  const CROSSROADS = `
    @@@.@@@
    @@@.@@@
    @@...@@
    ...1...
    @@...@@
    @@@.@@@
    @@@.@@@`;
  const SIDEWAYS = rowsOf(CROSSROADS)
    .map((_, column, rows) => rows.map((row) => row[column]).join(""))
    .join("\n");
  const offsets = range(149, -74).map((hundredths) => hundredths / 100);

  test.each([
    ["up", UP, CROSSROADS, (offset) => at(3 + offset, 3), [3, -1 / 16]],
    ["down", DOWN, CROSSROADS, (offset) => at(3 + offset, 3), [3, 6 + 1 / 16]],
    ["left", LEFT, SIDEWAYS, (offset) => at(3, 3 + offset), [-1 / 16, 3]],
    ["right", RIGHT, SIDEWAYS, (offset) => at(3, 3 + offset), [6 + 1 / 16, 3]],
  ])("is entered %s from every offset under 3/4 of a cell", (name, way, picture, start, end) => {
    for (const offset of offsets) {
      // Already facing the lane, a tank is not snapped, so its reach is that of easing alone.
      const facings = Math.abs(offset) <= 0.5 ? [way, (way + 1) % 4, (way + 3) % 4] : [way ^ 1];
      for (const direction of facings) {
        const scene = new Scene(picture);
        Object.assign(scene.tank, start(offset), { direction });
        scene.play(1.5, [name]);
        expect(gap(scene.tank, at(end[0], end[1])), `offset ${offset}`).toBeLessThanOrEqual(
          CELL / 16,
        );
      }
    }
  });

  test("does not draw in a tank that faces the wall beside it", () => {
    const scene = new Scene(`
      @@.@
      .1..`);
    expect(cellOf(scene.play(1, ["up"]).tank)[0]).toBe(1);
  });

  test("easing is no faster than driving", () => {
    const scene = new Scene(CROSSROADS);
    Object.assign(scene.tank, at(3.5, 3));
    for (let tick = 0; tick < 60; tick++) {
      const before = { ...scene.tank };
      expect(gap(before, scene.step(["up"]).tank)).toBeLessThanOrEqual((2.8 * CELL) / 60);
    }
  });
});

describe("ice", () => {
  const coast = (picture) => cellOf(new Scene(picture).play(0.5, ["right"]).play(3).tank)[0] - 1.4;

  test("on ground a tank stops at once", () => {
    expect(coast("1......")).toBeCloseTo(0);
  });

  test("on ice a tank slides on for about a cell", () => {
    expect(coast("1======")).toBeCloseTo(0.95, 1);
  });

  test("a slide ends where the ice does", () => {
    expect(coast("1=.....")).toBeLessThan(0.2);
  });

  test("a slide ends at a wall", () => {
    expect(coast("1==@") + 1.4).toBeCloseTo(2 + 1 / 16);
  });

  test("steering overrides a slide", () => {
    const scene = new Scene("1======").play(1, ["right"]).play(0.5, ["left"]);
    expect(cellOf(scene.tank)[0]).toBeCloseTo(1.4);
  });
});
