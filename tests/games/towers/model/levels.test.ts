/** What the four built-in maps promise the view and the player. */

import { describe, expect, test } from "vitest";
import { centreOf, groundAt, isRoad } from "../../../../src/games/towers/model/ground.ts";
import { LANDS } from "../../../../src/games/towers/model/kinds.ts";
import { buildRoadGraph } from "../../../../src/games/towers/model/road.ts";
import { findLanes } from "../../../../src/games/towers/rules/autopilot/lanes.ts";
import { readTiledMap } from "../../../../src/shared/tiled/read-tiled-map.ts";
import { accepted, range } from "../../../worker/rounds.ts";
import { builtIn, LEVELS, mapText } from "../rules/built-in.ts";

describe.each(LEVELS)("level %i", (level) => {
  const { map } = builtIn(level);
  const road = buildRoadGraph(map);

  test("is 9×12, in its own land, with a short name, an idea and some water", () => {
    expect(map).toMatchObject({ width: 9, height: 12, land: LANDS[level - 1] });
    expect(map.name).toMatch(/^.{1,16}$/);
    expect(accepted(readTiledMap(mapText(level))).properties.get("idea")).toMatch(/\.$/);
    expect(map.ground.join("")).toContain("~");
  });

  test("has six to ten waves, and after level 1 a boss in the last", () => {
    expect(map.waves.length).toBeGreaterThanOrEqual(6);
    expect(map.waves.length).toBeLessThanOrEqual(10);
    expect(map.waves.at(-1).some(({ kind }) => kind === "boss")).toBe(level > 1);
  });

  test("has a road one cell wide that touches itself only where ways part or meet", () => {
    const isRoadAt = (x, y) => isRoad(groundAt(map, x, y));
    const cells = range(9 * 12).map((cell) => [cell % 9, Math.floor(cell / 9)]);
    const besides = cells
      .filter(([x, y]) => isRoadAt(x, y))
      .map(([x, y]) => [
        isRoadAt(x - 1, y),
        isRoadAt(x + 1, y),
        isRoadAt(x, y - 1),
        isRoadAt(x, y + 1),
      ])
      .map((sides) => sides.filter(Boolean).length);
    expect(besides.filter((count) => count > 2)).toEqual([[], [], [3, 3], [3]][level - 1]);
    expect(besides.filter((count) => count < 2)).toHaveLength(road.entrances.length + 1);
  });

  test("is entered from the edge, and leaves room above and to the right of the castle", () => {
    for (const { x, y } of road.entrances.map((cell) => centreOf(map, cell))) {
      expect(Math.min(x, y, 9 - x, 12 - y)).toBe(0.5);
    }
    const end = centreOf(map, road.toGo.indexOf(0));
    expect(Math.min(end.y, 9 - end.x)).toBeGreaterThan(1);
  });
});

test.each([
  { level: 3, shape: "a fork", entrances: 1 },
  { level: 4, shape: "two entrances", entrances: 2 },
])("level $level has $shape, and two ways of about equal length", ({ level, entrances }) => {
  const { map } = builtIn(level);
  const lengths = findLanes(map).map((lane) => lane.length);
  expect(buildRoadGraph(map).entrances).toHaveLength(entrances);
  expect(lengths).toHaveLength(2);
  expect(Math.max(...lengths) / Math.min(...lengths)).toBeLessThan(1.1);
});
