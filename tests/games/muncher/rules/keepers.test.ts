import { describe, expect, test } from "vitest";
import { isPath } from "../../../../src/games/muncher/model/cells.ts";
import { CELL, KEEPERS, type KeeperKind } from "../../../../src/games/muncher/model/snapshot.ts";
import { targetOf } from "../../../../src/games/muncher/rules/maze/targets.ts";
import type { MazeState } from "../../../../src/games/muncher/rules/state.ts";
import { Scene, setupOf, Yard } from "./scene.ts";

function chasing(kinds: KeeperKind[] = [...KEEPERS], players = 1) {
  const yard = new Yard(kinds, { players });
  Object.assign(yard.state, { order: "chase", clock: 1_000_000 });
  return yard;
}

const target = (yard: Yard, kind: KeeperKind) => targetOf(yard.state, yard.keeper(kind));

describe("targets", () => {
  test("the fox aims at Pip", () => {
    expect(target(chasing(), "fox")).toEqual({ column: 7, row: 9 });
  });

  test.each([
    ["up", 7, 5],
    ["right", 11, 9],
    ["down", 7, 13],
    ["left", 3, 9],
  ] as const)("the owl aims four cells ahead of him: %s", (facing, column, row) => {
    const yard = chasing();
    expect(target(yard.put(yard.pip, 7, 9, facing), "owl")).toEqual({ column, row });
  });

  test("the weasel aims opposite the fox, across the spot two cells ahead of him", () => {
    expect(target(chasing().put("fox", 4, 7, "up"), "weasel")).toEqual({ column: 14, row: 11 });
  });

  test("the toad chases from afar, and retreats to its corner within eight cells", () => {
    const yard = chasing();
    expect(target(yard.put("toad", 8, 1, "up"), "toad")).toEqual({ column: 7, row: 9 });
    expect(target(yard.put("toad", 7, 1, "up"), "toad")).toEqual({ column: 0, row: 10 });
  });

  test("when they scatter, each has a corner of its own", () => {
    const yard = new Yard([...KEEPERS]);
    const corners = KEEPERS.map((kind) => Object.values(target(yard, kind)).join());
    expect(corners).toEqual(["14,0", "0,0", "14,10", "0,10"]);
  });

  test("of two heroes, a keeper is after the nearer", () => {
    const yard = chasing(["fox"], 2);
    expect(target(yard.put("fox", 1, 9, "up"), "fox").column).toBe(6);
    expect(target(yard.put("fox", 13, 9, "up"), "fox").column).toBe(8);
  });
});

test.each([
  [1, "up"],
  [9, "down"],
])("a keeper takes the exit nearest its target: row %i is %s", (row, facing) => {
  const yard = chasing(["fox"]).put("fox", 4, 3, "right");
  expect(yard.put(yard.pip, 4, row, "left").play(1).keeper("fox").facing).toBe(facing);
});

test("it does not turn back for a target right behind it", () => {
  const yard = chasing(["fox"]).put("fox", 7, 9, "right");
  expect(yard.put(yard.pip, 4, 9, "down").play(10).keeper("fox").facing).toBe("right");
});

test("they scatter and chase for 7, 20, 7, 20, 5, 20 and 5 s, and reverse then and only then", () => {
  const yard = new Yard(["fox"]).shieldPip();
  const fox = yard.keeper("fox");
  const changes: [number, string][] = [];
  const reversals: number[] = [];
  const trail: string[] = [];
  while (yard.state.tick < 150 * 60) {
    const { order } = yard.state;
    yard.play(1);
    const seconds = yard.state.tick / 60;
    if (yard.state.order !== order) changes.push([seconds, yard.state.order]);
    const cell = `${fox.column},${fox.row}`;
    if (cell === trail.at(-2)) reversals.push(Math.floor(seconds));
    if (cell !== trail.at(-1)) trail.push(cell);
  }
  const times = [7, 27, 34, 54, 59, 79, 84];
  expect(changes).toEqual(times.map((time, turn) => [time, turn % 2 ? "scatter" : "chase"]));
  expect(reversals).toEqual(times);
});

test("the fox starts outside, and the others leave the shed in turn", () => {
  const yard = new Yard([...KEEPERS]).shieldPip();
  const seconds = KEEPERS.map((kind) => {
    yard.until(() => yard.keeper(kind).activity === "patrolling");
    expect(yard.keeper(kind)).toMatchObject({ column: 7, row: 7 });
    return Math.floor(yard.state.tick / 60 / 3) * 3;
  });
  expect(seconds).toEqual([0, 3, 9, 15]);
});

test("a keeper runs at 7 cells a second, and at half that in a tunnel", () => {
  const yard = new Yard(["fox"]);
  const fox = yard.keeper("fox");
  yard.put("fox", 5, 1, "right").play(30);
  expect(fox.x).toBe((5.5 + 3.5) * CELL);
  yard.put("fox", 14, 5, "right").play(30);
  expect(fox.x).toBe((14.5 + 1.75 - 15) * CELL);
});

test("by level, speeds rise and the fright shrinks, but Pip stays the faster", () => {
  const tunings = [1, 2, 5, 13].map((level) => setupOf({ level }).tuning);
  for (const [index, later] of tunings.slice(1).entries()) {
    const earlier = tunings[index] ?? later;
    expect(later.speeds.hero).toBeGreaterThan(earlier.speeds.hero);
    expect(later.speeds.keeper).toBeGreaterThan(earlier.speeds.keeper);
    expect(later.fright).toBeLessThan(earlier.fright);
    expect(later.speeds.hero).toBeGreaterThan(later.speeds.keeper);
  }
  expect(setupOf({ level: 999_999 }).tuning).toEqual(tunings.at(-1));
});

test.each([
  ["easy", 3, 5.6, 9],
  ["normal", 4, 7, 6],
  ["hard", 5, 7.35, 4.5],
] as const)(
  "%s has %i keepers at %d cells a second, who flee for %d s",
  (difficulty, ...wanted) => {
    const { keepers, speeds, fright } = setupOf({ difficulty }).tuning;
    expect([keepers.length, speeds.keeper, fright]).toEqual(wanted.map((n) => expect.closeTo(n)));
  },
);

test.each(["easy", "normal", "hard"] as const)(
  "on %s, no two keepers start in one cell",
  (difficulty) => {
    const { keepers } = new Scene<MazeState>({ difficulty }).state;
    expect(new Set(keepers.map(({ column, row }) => `${column} ${row}`)).size).toBe(keepers.length);
  },
);

test("the second toad finds its way from behind the shed, and keeps to the paths", () => {
  const scene = new Scene<MazeState>({ difficulty: "hard" });
  const { keepers, setup } = scene.state;
  const start = { ...keepers[4] };
  scene.until(() => scene.state.phase === "playing");
  for (let tick = 0; tick < 60; tick++) {
    expect(isPath(setup.map.ground, scene.play(1).state.keepers[4])).toBe(true);
  }
  expect(scene.state.keepers[4]).not.toMatchObject({ x: start.x, y: start.y });
});
