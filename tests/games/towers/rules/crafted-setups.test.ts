/** A replay carries its own level and tuning, so anything that the schema lets in must be playable. */

import * as v from "valibot";
import { expect, test } from "vitest";
import { ENDLESS } from "../../../../src/games/towers/info.ts";
import { commands } from "../../../../src/games/towers/model/commands.ts";
import { TOWER_KINDS } from "../../../../src/games/towers/model/kinds.ts";
import { createAutopilot } from "../../../../src/games/towers/rules/autopilot/autopilot.ts";
import towers from "../../../../src/games/towers/rules/index.ts";
import { validate } from "../../../../src/shared/formats/schemas.ts";
import { chance, createRandom, pick } from "../../../../src/worker/core/random.ts";
import { problemsOf, range } from "../../../worker/rounds.ts";
import { NO_EVENTS } from "./play.ts";
import { randomCommands } from "./random-commands.ts";
import { group, setupOf } from "./scene.ts";

const NUMBERS = [
  0, 0.05, 0.1, 0.2, 0.5, 1, 2, 3, 4, 5, 6, 10, 16, 20, 24, 30, 100, 200, 600, 1e5, 1e6,
];
const waves = [[group(2, "smaller", 0.2), group(1), group(1, "tanker", 0.1), group(1, "boss")]];
const SOUND = setupOf({ waves, players: 2, mode: ENDLESS });

function numbersIn(value, path = []) {
  if (typeof value === "number") return [path];
  if (typeof value !== "object") return [];
  return Object.keys(value).flatMap((key) => numbersIn(value[key], [...path, key]));
}

function withValues(changes) {
  const setup = structuredClone(SOUND);
  for (const [path, value] of changes) {
    path.slice(0, -1).reduce((parent, key) => parent[key], setup)[path.at(-1)] = value;
  }
  return setup;
}

const BOUNDS = numbersIn(SOUND).flatMap((path) => {
  const isAccepted = (value) => v.is(towers.setupSchema, withValues([[path, value]]));
  const ends = [NUMBERS.find(isAccepted), NUMBERS.findLast(isAccepted)];
  return ends[0] === undefined ? [] : [{ path, ends }];
});

function expectPlayable(setup, ticks) {
  expect(v.is(towers.setupSchema, setup)).toBe(true);
  const state = towers.create(setup, 1);
  const autopilot = createAutopilot(setup, 0);
  const opening = TOWER_KINDS.map((kind, index) => commands.build(index, kind));
  towers.step(state, [[...opening, commands.start()]], NO_EVENTS);
  for (const [list] of randomCommands(setup, ticks, 1)) {
    towers.step(state, [autopilot.act(towers.snapshot(state)), list], NO_EVENTS);
  }
  expect(state.money).toBeGreaterThanOrEqual(0);
  // A NaN or an infinity anywhere would come back as null.
  expect(JSON.parse(JSON.stringify(state))).toEqual(state);
}

test("each number of a setup is playable at the least and the most that is accepted", () => {
  expect(BOUNDS.length).toBeGreaterThan(70);
  for (const { path, ends } of BOUNDS) {
    for (const value of ends) expectPlayable(withValues([[path, value]]), 200);
  }
});

test("so are many of those extremes together", () => {
  const random = createRandom(1);
  for (const _ of range(30)) {
    const some = BOUNDS.filter(() => chance(random, 0.6));
    expectPlayable(withValues(some.map(({ path, ends }) => [path, pick(random, ends)])), 400);
  }
});

test.each([
  ["all road", range(24).map((row) => `${"SE"[row] ?? "#"}${"#".repeat(23)}`)],
  ["all entrances", range(24).map((row) => `${"E"[row] ?? "S"}${"S".repeat(23)}`)],
  [
    "a lattice",
    [
      "S".padEnd(23, "#"),
      ...range(21).map((row) => "#".padEnd(23, row % 2 ? "#" : ".#")),
      "E".padStart(23, "#"),
    ],
  ],
  ["all water but two cells", ["SE~~~", ...new Array(4).fill("~~~~~")]],
])("a map that is %s is playable", (_, rows) => {
  expectPlayable(setupOf({ ground: rows.join(" "), waves, players: 2 }), 600);
});

test("a setup whose road does not reach the end is refused", () => {
  expect(v.is(towers.setupSchema, setupOf({ ground: "S#.#E ..... ..... ..... ....." }))).toBe(
    false,
  );
});

test("a gun that fires slow bullets across the whole map is refused", () => {
  const gun = ["tuning", "towers", "gun"];
  const setup = withValues([
    [[...gun, "bulletSpeed"], 2],
    [[...gun, "tiers", 0, "range"], 12],
  ]);
  expect(problemsOf(validate(towers.setupSchema, setup)).map(({ field }) => field)).toEqual([
    "tuning.towers.gun.bulletSpeed",
    "tuning.towers.gun.tiers.0.range",
  ]);
});

test.each(["normal", "sniper", "gun"])(
  "no accepted %s tower keeps over seven bullets in the air",
  (kind) => {
    const ofKind = (name) => BOUNDS.filter(({ path }) => path[2] === kind && path.at(-1) === name);
    const setup = withValues([
      ...[...ofKind("rate"), ...ofKind("range")].map(({ path, ends }) => [path, ends[1]]),
      ...[...ofKind("bulletSpeed"), ...ofKind("price")].map(({ path, ends }) => [path, ends[0]]),
    ]);
    setup.map.waves = [[group(200, "boss", 0.05)]];
    const state = towers.create(setup, 1);
    towers.step(state, [[commands.build(0, kind), commands.start()]], NO_EVENTS);
    const [tower] = state.towers;
    let most = 0;
    for (const _ of range(600)) {
      // A bullet that misses flies for longest, so each is sent away from the road.
      for (const bullet of state.bullets) {
        Object.assign(bullet, { target: null, x: tower.x, y: -9, heading: { x: 0, y: -1 } });
      }
      towers.step(state, [[]], NO_EVENTS);
      most = Math.max(most, state.bullets.length);
    }
    expect(most).toBeGreaterThan(1);
    expect(most).toBeLessThanOrEqual(7);
  },
);
