/** What each of the fifteen levels must be: winnable, fair, and not won by idleness. */

import { describe, expect, test } from "vitest";
import { countTiles } from "../../../../src/games/woods/model/level.ts";
import { footOf, Tile } from "../../../../src/games/woods/model/terrain.ts";
import { fingerprintOf, inputsOf } from "../../../../src/games/woods/rules/autopilot/route.ts";
import { ROUTES } from "../../../../src/games/woods/rules/autopilot/routes.ts";
import woods from "../../../../src/games/woods/rules/index.ts";
import { tileOf } from "../../../../tools/games/woods/routes/find.ts";
import { footholdsFrom } from "../../../../tools/games/woods/routes/footholds.ts";
import { tightPresses } from "../../../../tools/games/woods/routes/timing-windows.ts";
import { planWaypoints } from "../../../../tools/games/woods/routes/waypoints.ts";
import { builtIn, LEVELS, PLATFORM_LEVELS, playOut } from "./built-in.ts";
import { Round } from "./room.ts";

test("the levels are four, four and four of each chapter and then the boss's three phases", () => {
  const maps = LEVELS.map((level) => builtIn(level).map);
  expect(maps.map(({ chapter }) => chapter).join("")).toBe("111122223333444");
  expect(maps.map(({ phase }) => phase).join("")).toBe("000000000000123");
  expect(maps.map(({ slideAndThrow }) => +slideAndThrow).join("")).toBe("000000011111000");
  expect(maps.filter(({ standingJump }) => standingJump).map(({ chapter }) => chapter)).toEqual([
    1,
  ]);
  expect(new Set(maps.map(({ name }) => name)).size).toBe(15);
});

test.each(LEVELS)("neither holding right nor doing nothing wins level %i", (level) => {
  const setup = builtIn(level);
  expect(playOut(setup, 120, () => [["right"]]).outcome).not.toBe("won");
  expect(playOut(setup, 120, () => [[]]).outcome).not.toBe("won");
});

describe.each(PLATFORM_LEVELS)("the route of level %i", (level) => {
  const setup = builtIn(level);
  const route = ROUTES[level - 1];
  const inputs = inputsOf(route.runs);

  test("was found for the level as it is now", () => {
    expect(route.level, `npx tsx tools/games/woods/find-route.ts ${level}`).toBe(
      fingerprintOf(setup.map),
    );
  });

  test("wins with every firefly", () => {
    const state = playOut(setup, inputs.length / 60, ({ tick }) => [inputs[tick] ?? []]);
    expect(state).toMatchObject({ outcome: "won", fireflies: countTiles(setup.map, "firefly") });
  });

  test("can be rejoined from anywhere that a hero can stand", () => {
    const start = woods.create(setup, 1);
    const [door] = planWaypoints(start, 0);
    const reached = footholdsFrom(start, start.terrain.cells.indexOf(Tile.start));
    const stranded = reached.filter((cell) => !door.distances.has(cell));
    expect(stranded.map((cell) => tileOf(footOf(start.terrain, cell)))).toEqual([]);
  });

  test("leaves 100 ms or more for each jump and slide", () => {
    expect(tightPresses(woods.create(setup, 1), inputs)).toEqual([]);
  });
});

const knifed = PLATFORM_LEVELS.filter((level) => builtIn(level).map.knives.length > 0);

test.each(knifed)(
  "each knife of level %i is announced 0.6 s or more before it arrives",
  (level) => {
    const round = new Round(builtIn(level));
    const flights = new Map<number, { announced: number; arrived?: number }>();
    for (const held of inputsOf(ROUTES[level - 1].runs)) {
      const { state, hero } = round.play(1, held);
      for (const [index, x] of state.knives.entries()) {
        if (typeof x !== "number") continue;
        if (!flights.has(index)) flights.set(index, { announced: state.tick });
        if (x - hero.x < 12) flights.get(index).arrived ??= state.tick;
      }
    }
    const announcements = [...flights.values()].map(({ announced }) => announced);
    expect(round.heard("knife").map(({ tick }) => tick)).toEqual(announcements);
    expect(flights.size).toBe(round.state.knives.length);
    for (const { announced, arrived = Infinity } of flights.values()) {
      expect((arrived - announced) / 60).toBeGreaterThanOrEqual(0.6);
    }
  },
);
