/** What the built-in maps promise the view and the player. */

import { describe, expect, test } from "vitest";
import { actOf, closesAct, TOWER_UNLOCKS } from "../../../../src/games/towers/model/campaign.ts";
import { centreOf, groundAt, isRoad } from "../../../../src/games/towers/model/ground.ts";
import { BOSSES, ENEMY_KINDS, LANDS } from "../../../../src/games/towers/model/kinds.ts";
import { buildRoutes } from "../../../../src/games/towers/model/road.ts";
import { findLanes } from "../../../../src/games/towers/rules/autopilot/lanes.ts";
import { readTiledMap } from "../../../../src/shared/tiled/read-tiled-map.ts";
import { accepted, range } from "../../../worker/rounds.ts";
import { builtIn, LEVELS, mapText } from "../rules/built-in.ts";

const kindsIn = (waves) => waves.flat().map(({ kind }) => kind);
const firstLevelOf = (kind) =>
  LEVELS.find((level) => kindsIn(builtIn(level).map.waves).includes(kind));

describe.each(LEVELS)("level %i", (level) => {
  const { map } = builtIn(level);
  const act = actOf(level);

  test("is 9×12, in its land, with a short name, an idea and some water", () => {
    const land = LANDS[act === 1 ? level - 1 : act + 2];
    expect(map).toMatchObject({ width: 9, height: 12, land });
    expect(map.name).toMatch(/^.{1,16}$/);
    expect(accepted(readTiledMap(mapText(level))).properties.get("idea")).toMatch(/\.$/);
    expect(map.ground.join("")).toContain("~");
  });

  test("has six to ten waves in act 1, and ten to fourteen after", () => {
    expect(map.waves.length).toBeGreaterThanOrEqual(act === 1 ? 6 : 10);
    expect(map.waves.length).toBeLessThanOrEqual(act === 1 ? 10 : 14);
  });

  test("has a road one cell wide", () => {
    const isRoadAt = (x, y) => isRoad(groundAt(map, x, y));
    const squares = range(9 * 12)
      .map((cell) => [cell % 9, Math.floor(cell / 9)])
      .filter(([x, y]) =>
        range(4).every((corner) => isRoadAt(x + (corner % 2), y + (corner >> 1))),
      );
    expect(squares).toEqual([]);
  });

  test("is entered from the edge, and leaves room above and to the right of each castle", () => {
    for (const { entrances, ends } of buildRoutes(map)) {
      for (const { x, y } of entrances.map((cell) => centreOf(map, cell))) {
        expect(Math.min(x, y, 9 - x, 12 - y)).toBe(0.5);
      }
      for (const { x, y } of ends.map((cell) => centreOf(map, cell))) {
        expect(Math.min(y, 9 - x)).toBeGreaterThan(1);
        expect(groundAt(map, x - 0.5, y - 1.5)).not.toBe("o");
      }
    }
  });
});

test.each(LEVELS.filter(closesAct))("level %i ends its act with the act's boss", (level) => {
  expect(kindsIn(builtIn(level).map.waves.slice(-1))).toContain(BOSSES[actOf(level) - 1]);
});

test("act 1 has three towers and four enemies, and every other kind comes later", () => {
  expect(Object.keys(builtIn(4).tuning.towers)).toEqual(["normal", "sniper", "gun"]);
  const firsts = ENEMY_KINDS.map(firstLevelOf);
  expect(firsts.map((level) => actOf(level) === 1)).toEqual(ENEMY_KINDS.map((_, at) => at < 4));
  expect(firsts).not.toContain(undefined);
});

test.each([
  ["sprinter", "frost"],
  ["swarm", "mortar"],
  ["shielded", "coil"],
  ["hidden", "beacon"],
])("the %s enemy comes with the %s tower, which answers it", (enemy, tower) => {
  expect(firstLevelOf(enemy)).toBe(TOWER_UNLOCKS[tower]);
});

test("no two maps have the same road", () => {
  const roads = LEVELS.map((level) => [...builtIn(level).map.ground.join("")].map(isRoad).join());
  expect(new Set(roads).size).toBe(LEVELS.length);
});

test.each([
  { level: 3, shape: "a fork", entrances: 1 },
  { level: 4, shape: "two entrances", entrances: 2 },
])("level $level has $shape, and two ways of about equal length", ({ level, entrances }) => {
  const { map } = builtIn(level);
  const lengths = findLanes(map)[0].roads.map(({ points }) => points.length);
  expect(buildRoutes(map)[0].entrances).toHaveLength(entrances);
  expect(lengths).toHaveLength(2);
  expect(Math.max(...lengths) / Math.min(...lengths)).toBeLessThan(1.1);
});
