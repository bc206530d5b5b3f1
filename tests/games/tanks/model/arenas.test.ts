/** The design rules that the arenas of versus and teams keep. */

import { describe, expect, test } from "vitest";
import { CONTESTS } from "../../../../src/games/tanks/model/contest/modes.ts";
import { ringOf } from "../../../../src/games/tanks/model/contest/rings.ts";
import {
  type Arena,
  BIOMES,
  type Cell,
  EMPTY,
  STEEL,
  TREES,
  WATER,
} from "../../../../src/games/tanks/model/level.ts";
import { buildTerrain, quarterAt } from "../../../../src/games/tanks/model/terrain.ts";
import {
  arenaLevels,
  arenaText,
  loadArena,
} from "../../../../tools/games/tanks/fairness/self-play.ts";
import { range } from "../../../worker/rounds.ts";

const ARENAS = CONTESTS.flatMap((mode) =>
  arenaLevels(mode).map((level) => ({ mode, level, arena: loadArena(mode, level) })),
);

const at = (layer: string[], [column, row]: Cell) => layer[row]?.[column];
const cellsOf = (width: number, height: number) =>
  range(width * height).map((index): Cell => [index % width, Math.floor(index / width)]);

/** The cells that a tank could dig its way to, by `String(cell)`. */
function reachable(arena: Arena, start: Cell, mayEnter = (_: Cell) => true): string[] {
  const found = new Map([[String(start), start]]);
  for (const [x, y] of found.values()) {
    for (const next of [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ] satisfies Cell[]) {
      if (isPassable(arena, next) && mayEnter(next)) found.set(String(next), next);
    }
  }
  return [...found.keys()];
}

function isPassable({ walls, ground }: Arena, cell: Cell): boolean {
  return (at(walls, cell) ?? STEEL) !== STEEL && at(ground, cell) !== WATER;
}

function wallsBetween({ width, height, walls }: Arena, one: Cell, other: Cell): string {
  const isWithin = (cell: Cell, axis: 0 | 1) =>
    (cell[axis] - one[axis]) * (cell[axis] - other[axis]) <= 0;
  const line = cellsOf(width, height).filter((cell) => isWithin(cell, 0) && isWithin(cell, 1));
  return line
    .map((cell) => at(walls, cell))
    .join("")
    .replaceAll(EMPTY, "");
}

const isInLine = (one: Cell, other: Cell) => one[0] === other[0] || one[1] === other[1];

describe.each(ARENAS)("$mode $level", ({ mode, level, arena }) => {
  const { width, height, playerSpawns: spawns, eagles } = arena;
  const turn = ([x, y]: Cell, scale = 1): Cell =>
    mode === "versus"
      ? [scale * height - 1 - y, x]
      : [scale * width - 1 - x, scale * height - 1 - y];

  test("has a short name and an idea", () => {
    expect(arena.name).toMatch(/^.{1,16}$/);
    expect(arenaText(mode, level)).toMatch(/name="idea" value="[A-Z][^."]+\."/);
  });

  test("is the same after a quarter turn in versus, and a half turn in teams", () => {
    const terrain = buildTerrain(arena);
    const quarters = cellsOf(2 * width, 2 * height);
    expect(quarters.map((quarter) => quarterAt(terrain, ...turn(quarter, 2)))).toEqual(
      terrain.cells,
    );
    const trees = cellsOf(width, height).filter((cell) => at(arena.trees, cell) === TREES);
    for (const cells of [trees, spawns, eagles]) {
      expect(cells.map((cell) => turn(cell)).sort()).toEqual(cells.toSorted());
    }
  });

  // A pattern with a quarter turn's symmetry and no mirror's can look like a swastika.
  test.runIf(mode === "versus")("is its own mirror image", () => {
    const terrain = buildTerrain(arena);
    const quarters = cellsOf(2 * width, 2 * height);
    expect(quarters.map(([x, y]) => quarterAt(terrain, y, x))).toEqual(terrain.cells);
    expect(arena.trees.map((row) => [...row].reverse().join(""))).toEqual(arena.trees);
  });

  test("the first two seats start opposite each other, and so do the last two", () => {
    const opposite = ([x, y]: Cell) => [width - 1 - x, height - 1 - y];
    expect([spawns[1], spawns[3]]).toEqual([opposite(spawns[0]), opposite(spawns[2])]);
  });

  test("no spawn is in a rival's open line of fire, or has one on an eagle", () => {
    for (const [seat, spawn] of spawns.entries()) {
      const isRival = (other: number) =>
        mode === "versus" ? other !== seat : other % 2 !== seat % 2;
      const targets = [...spawns, ...eagles].filter((_, other) => isRival(other));
      for (const target of targets.filter((cell) => isInLine(spawn, cell))) {
        expect(wallsBetween(arena, spawn, target)).toMatch(/@|../);
      }
    }
  });

  test("every place where a bonus could land can be reached", () => {
    const open = cellsOf(width, height).filter((cell) => isPassable(arena, cell));
    expect(reachable(arena, spawns[0]).sort()).toEqual(open.map(String).sort());
  });

  test.runIf(mode === "versus")("the closing walls never cut anyone off from the centre", () => {
    const centre: Cell = [width >> 1, height >> 1];
    for (const ring of range(ringOf(arena, centre) + 1)) {
      const isLeft = (cell: Cell) => ringOf(arena, cell) >= ring;
      const open = cellsOf(width, height).filter((cell) => isLeft(cell) && isPassable(arena, cell));
      expect(reachable(arena, centre, isLeft).sort()).toEqual(open.map(String).sort());
    }
  });
});

test.each(CONTESTS)("%s has eight arenas, with every biome and every terrain", (mode) => {
  const arenas = arenaLevels(mode).map((level) => loadArena(mode, level));
  expect(new Set(arenas.map(({ name }) => name)).size).toBe(8);
  expect(new Set(arenas.map(({ biome }) => biome))).toEqual(new Set(BIOMES));
  const symbols = arenas
    .flatMap(({ ground, walls, trees }) => [...ground, ...walls, ...trees])
    .join("");
  for (const symbol of "~=@f%") expect(symbols).toContain(symbol);
});

test("a versus arena's spawns are in the order that the rules take for its corners", () => {
  for (const { arena } of ARENAS.filter(({ mode }) => mode === "versus")) {
    const corners = arena.playerSpawns.map(
      ([x, y]) =>
        `${y < arena.height / 2 ? "top" : "bottom"} ${x < arena.width / 2 ? "left" : "right"}`,
    );
    expect(corners).toEqual(["bottom left", "top right", "bottom right", "top left"]);
  }
});
