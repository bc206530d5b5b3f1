import { expect, test } from "vitest";
import { MAZE_SIZE, THEMES } from "../../../../src/games/muncher/model/level.ts";
import { hasBottleneck } from "../../../../src/games/muncher/rules/generator/fairness.ts";
import { range } from "../../../worker/rounds.ts";
import { catchesIn, HABITS } from "./casual.ts";
import { builtIn, setupOf, YARD } from "./scene.ts";

/** Judges a maze from its text alone, apart from the code that made it. */
function faultsOf(ground: readonly string[]): string[] {
  const { columns, rows } = MAZE_SIZE;
  const cells = ground.join("");
  const isPath = (cell: number) => /[ .*=PF]/.test(cells[cell] ?? "");
  const along = (cell: number, by: number) =>
    cell - (cell % columns) + ((cell + by + columns) % columns);
  const around = (cell: number) =>
    [cell - columns, cell + columns, along(cell, -1), along(cell, 1)].filter(isPath);
  const graph = range(cells.length).filter(isPath);
  const reached = new Set([cells.indexOf("P")]);
  for (const cell of reached) for (const next of around(cell)) reached.add(next);

  const faults = {
    size: ground.length !== rows || cells.length !== rows * columns,
    "not mirrored": ground.some((line) => line !== [...line].reverse().join("")),
    "not connected": reached.size !== graph.length,
    "a dead end": graph.some((cell) => around(cell).length < 2),
    "an open square": graph.some((cell) =>
      [1, columns, columns + 1].every((by) => isPath(cell + by)),
    ),
    chillies: cells.split("*").length - 1 !== 4,
    "no tunnel": !cells.includes("="),
    "few seeds": cells.split(".").length < 100,
  };
  return Object.entries(faults).flatMap(([fault, isFound]) => (isFound ? [fault] : []));
}

test.each(range(5, 1))(
  "designed maze %i is sound, and has a name and a look of its own",
  (level) => {
    const { name, theme, ground } = builtIn({ level });
    expect(faultsOf(ground)).toEqual([]);
    expect(hasBottleneck(ground, { column: 8, row: 13 })).toBe(false);
    expect(name).not.toBe("");
    expect(theme).toBe(THEMES[level - 1]);
  },
);

test("1,000 generated mazes all differ, and are mirrored, connected and free of dead ends", () => {
  const grounds = range(1000, 6).map((level) => builtIn({ level }).ground);
  expect(grounds.flatMap(faultsOf)).toEqual([]);
  expect(new Set(grounds.map(String)).size).toBe(1000);
}, 60_000);

test("a loop with only one way in is a bottleneck", () => {
  const start = { column: 7, row: 9 };
  const noose = YARD.with(2, "#.#############")
    .with(0, "#...###########")
    .with(1, "#...###########");
  expect(hasBottleneck(YARD, start)).toBe(false);
  expect(hasBottleneck(noose, start)).toBe(true);
});

test("a day's maze depends on its date alone, and is played at an early level's pace", () => {
  const daily = (level: number) => builtIn({ level, mode: "daily" }).ground;
  expect(daily(20_000)).toEqual(daily(20_000));
  expect(daily(20_000)).not.toEqual(daily(20_001));
  expect(daily(20_000)).not.toEqual(builtIn({ level: 20_000 }).ground);
  expect(setupOf({ level: 20_000, mode: "daily" }).tuning).toEqual(setupOf({ level: 3 }).tuning);
});

test("a careless player is caught more in maze 2 than in maze 1", () => {
  const [first, second] = [1, 2].map((level) => {
    const setup = setupOf({ level });
    return range(50, 1).reduce((sum, seed) => sum + catchesIn(setup, seed, HABITS.careless), 0);
  });
  expect(second).toBeGreaterThan(1.2 * first);
}, 60_000);
