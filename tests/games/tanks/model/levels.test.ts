/**
 * The design rules that the twenty levels keep. Routes are measured in whole cells, and a part-brick
 * counts as a wall, so a tank can drive at least everywhere that these tests say it can.
 */

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  BIOMES,
  brickQuarters,
  type Cell,
  EMPTY,
  ICE,
  STEEL,
  type TankLevel,
  WATER,
} from "../../../../src/games/tanks/model/level.ts";
import { readTankMap } from "../../../../src/games/tanks/model/map/read-map.ts";
import { scanLayers } from "../../../../src/games/tanks/model/map/scan-layers.ts";
import { LAST_TILE } from "../../../../src/games/tanks/model/map/tile-meanings.ts";
import { readTiledMap } from "../../../../src/shared/tiled/read-tiled-map.ts";
import { accepted } from "../../../shared/tiled/build-tmx.ts";

const FOLDER = new URL("../../../../assets/games/tanks/maps/", import.meta.url);
const readFile = (name: string) => readFileSync(new URL(name, FOLDER), "utf8");

const LEVELS = Array.from({ length: 20 }, (_, index) => {
  const number = index + 1;
  const text = readFile(`${String(number).padStart(2, "0")}.tmx`);
  const map = accepted(readTiledMap(text, { companion: readFile }));
  return { number, map, level: accepted(readTankMap(text)) };
});

const DIRECTIONS: Cell[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
/** About four seconds for the slowest player. */
const LONGEST_DASH = 12;

const step = (cell: Cell, by: Cell): Cell => [cell[0] + by[0], cell[1] + by[1]];
const at = (layer: string[], [column, row]: Cell) => layer[row]?.[column];
const apart = (first: Cell, second: Cell) =>
  Math.max(Math.abs(first[0] - second[0]), Math.abs(first[1] - second[1]));

function isGroundOrBrick(level: TankLevel, cell: Cell): boolean {
  return (at(level.walls, cell) ?? STEEL) !== STEEL && at(level.ground, cell) !== WATER;
}

function isOpen(level: TankLevel, cell: Cell): boolean {
  return isGroundOrBrick(level, cell) && at(level.walls, cell) === EMPTY;
}

/** How many steps away each cell is that can be reached, by `String(cell)`. */
function routes(level: TankLevel, start: Cell, canEnter: typeof isOpen): Map<string, number> {
  const steps = new Map([[String(start), 0]]);
  const queue: [Cell, number][] = [[start, 0]];
  for (const [cell, distance] of queue) {
    for (const next of DIRECTIONS.map((direction) => step(cell, direction))) {
      if (steps.has(String(next)) || !canEnter(level, next)) continue;
      steps.set(String(next), distance + 1);
      queue.push([next, distance + 1]);
    }
  }
  return steps;
}

/** For each side of the eagle, the cells in line with it as far as steel or the edge. */
function firingLines(level: TankLevel): Cell[][] {
  return DIRECTIONS.map((direction) => {
    const line: Cell[] = [];
    let cell = step(level.eagle, direction);
    for (; (at(level.walls, cell) ?? STEEL) !== STEEL; cell = step(cell, direction)) {
      line.push(cell);
    }
    return line;
  });
}

/** The firing lines in which a tank can stand. */
function approaches(level: TankLevel): Cell[][] {
  return firingLines(level).filter((line) => line.some((cell) => isOpen(level, cell)));
}

describe.each(LEVELS)("level $number", ({ number, map, level }) => {
  const spawns = [...level.playerSpawns, ...level.enemySpawns];

  test("is 13×13, with a short name, an idea and its biome", () => {
    expect([map.width, map.height, map.tileWidth, map.tileHeight]).toEqual([13, 13, 16, 16]);
    expect(level.name).toMatch(/^.{1,16}$/);
    expect(map.properties.get("idea")).toMatch(/^[A-Z][^.]+\.$/);
    expect(level.biome).toBe(BIOMES[Math.floor((number - 1) / 4)]);
  });

  test("uses the shared tileset, in which every tile has a type", () => {
    expect(map.tilesets.map(({ source }) => source)).toEqual(["tanks.tsx"]);
    const tiles = [...(map.tilesets[0]?.definition?.tiles.values() ?? [])];
    expect(tiles.filter(({ className }) => className)).toHaveLength(LAST_TILE);
  });

  test("has twenty enemies and two to four spawns for them", () => {
    expect(Object.values(level.mix).reduce((sum, count) => sum + count)).toBe(20);
    expect([2, 3, 4]).toContain(level.enemySpawns.length);
  });

  test("the eagle has a ring of brick, two shots thick on every side", () => {
    for (const [row, line] of level.walls.entries()) {
      for (const [column, wall] of [...line].entries()) {
        if (apart([column, row], level.eagle) === 1) expect(brickQuarters(wall)).not.toBe(0);
      }
    }
    for (const direction of DIRECTIONS) {
      expect(at(level.walls, step(level.eagle, direction)) ?? "f").toBe("f");
    }
  });

  test("steel or three whole bricks stand between an enemy spawn and the eagle", () => {
    for (const line of firingLines(level)) {
      for (const spawn of level.enemySpawns) {
        const distance = line.findIndex((cell) => apart(cell, spawn) === 0);
        if (distance < 0) continue;
        const bricks = line.slice(0, distance).filter((cell) => at(level.walls, cell) === "f");
        expect(bricks.length).toBeGreaterThanOrEqual(3);
      }
    }
  });

  test("spawns are on bare ground, away from the eagle, with room to drive", () => {
    const { ground, walls, trees } = scanLayers(map, []);
    for (const spawn of spawns) {
      const under = [ground, walls, trees].map((layer) => layer[spawn[1]]?.[spawn[0]]);
      expect(under).toEqual([EMPTY, EMPTY, EMPTY]);
      expect(apart(spawn, level.eagle)).toBeGreaterThan(1);
      expect(routes(level, spawn, isOpen).size).toBeGreaterThan(3);
    }
  });

  test("no player starts with the eagle in its sights", () => {
    const [, , below = []] = firingLines(level);
    for (const spawn of level.playerSpawns) expect(below).not.toContainEqual(spawn);
  });

  test("every enemy spawn connects to both players and the eagle", () => {
    for (const spawn of level.enemySpawns) {
      const reached = [...routes(level, spawn, isGroundOrBrick).keys()];
      for (const goal of [...level.playerSpawns, level.eagle]) {
        expect(reached).toContain(String(goal));
      }
    }
  });

  test("a lone player can dash to every approach without breaking a wall", () => {
    const steps = routes(level, level.playerSpawns[0], isOpen);
    for (const line of approaches(level)) {
      const distances = line.map((cell) => steps.get(String(cell)) ?? Number.POSITIVE_INFINITY);
      expect(Math.min(...distances)).toBeLessThanOrEqual(LONGEST_DASH);
    }
  });
});

describe("the campaign", () => {
  const levels = LEVELS.map(({ level }) => level);

  test("the mix gets harder with every level", () => {
    expect(levels.at(0)?.mix).toEqual({ basic: 18, fast: 2, power: 0, armoured: 0 });
    expect(levels.at(-1)?.mix).toEqual({ basic: 2, fast: 5, power: 7, armoured: 6 });
    const threats = levels.map(({ mix }) => mix.fast + 2 * mix.power + 3 * mix.armoured);
    expect(threats).toEqual([...new Set(threats)].sort((first, second) => first - second));
  });

  test("the meadow has one or two approaches to the eagle, and the last level more", () => {
    const counts = levels.map((level) => approaches(level).length);
    for (const count of counts.slice(0, 4)) expect([1, 2]).toContain(count);
    expect(counts.at(-1)).toBeGreaterThan(2);
  });

  test("in the meadow, a beginner who turns and fires cannot hit the eagle or the partner", () => {
    for (const level of levels.slice(0, 4)) {
      const [first, second] = level.playerSpawns;
      for (const spawn of level.playerSpawns) {
        expect(firingLines(level).flat()).not.toContainEqual(spawn);
      }
      expect(firingLines({ ...level, eagle: first }).flat()).not.toContainEqual(second);
    }
  });

  test("ice first appears with the snow", () => {
    const firstIcy = levels.findIndex(({ ground }) => ground.join("").includes(ICE));
    expect(firstIcy).toBe(levels.findIndex(({ biome }) => biome === "snow"));
  });

  test("names differ, the eagle moves about, and many levels are lopsided", () => {
    expect(new Set(levels.map(({ name }) => name)).size).toBe(levels.length);
    expect(new Set(levels.map(({ eagle }) => String(eagle))).size).toBeGreaterThan(5);
    const offCentre = levels.filter(({ eagle, width }) => eagle[0] !== (width - 1) / 2);
    expect(offCentre.length).toBeGreaterThan(5);
  });
});
