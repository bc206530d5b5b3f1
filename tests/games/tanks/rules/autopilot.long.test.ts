/** The autopilot in whole rounds, and in scenes built to tempt it into a bad shot. */

import { describe, expect, test } from "vitest";
import {
  centreOf,
  DIRECTIONS,
  DOWN,
  RIGHT,
  UP,
} from "../../../../src/games/tanks/model/geometry.ts";
import {
  type Cell,
  ENEMY_KINDS,
  type EnemyKind,
  type TankLevel,
} from "../../../../src/games/tanks/model/level.ts";
import { NO_PLAYER } from "../../../../src/games/tanks/model/snapshot.ts";
import { createAutopilot } from "../../../../src/games/tanks/rules/autopilot/autopilot.ts";
import { coOp as tanks } from "../../../../src/games/tanks/rules/co-op.ts";
import type { Events, TankState } from "../../../../src/games/tanks/rules/state.ts";
import { shoot } from "../../../../src/games/tanks/rules/steps/shooting.ts";
import { createEnemy } from "../../../../src/games/tanks/rules/steps/spawn-enemies.ts";
import { type ActionList, DIRECTION_NAMES } from "../../../../src/shared/actions.ts";
import type { EventDetails } from "../../../../src/shared/events.ts";
import { DIFFICULTIES, type Difficulty } from "../../../../src/shared/round.ts";
import { builtInLevel } from "../../../worker/rounds.ts";

const SECOND = 60;
const LONGEST_ROUND = 300 * SECOND;
const SLOW = { timeout: 120_000 };
const SEEDS = Array.from({ length: 10 }, (_, index) => index + 1);

function startLevel(level: number, seed: number, players = 1, difficulty: Difficulty = "normal") {
  const map = builtInLevel("tanks", tanks, { level });
  return tanks.create(tanks.prepare({ level, players, difficulty, map }), seed);
}

/** Fresh autopilots take the `seats`, and any other player stands idle. */
function play(
  state: TankState,
  ticks = LONGEST_ROUND,
  seats = state.players.map(({ index }) => index),
) {
  const autopilots = state.players.map(({ index }) =>
    seats.includes(index) ? createAutopilot(state.setup, index) : null,
  );
  const heard: ({ name: string } & EventDetails)[] = [];
  const lists: ActionList[][] = [];
  const events: Events = {
    oneShot: (name, details) => void heard.push({ name, ...details }),
    sustain() {},
    music() {},
  };
  while (!state.outcome && lists.length < ticks) {
    const snapshot = tanks.snapshot(state);
    const actions = autopilots.map((autopilot) => autopilot?.act(snapshot) ?? []);
    lists.push(actions);
    tanks.step(state, actions, events);
  }
  const named = (name: string) => heard.filter((event) => event.name === name);
  const byPlayers = (name: string) => named(name).filter(({ player }) => player !== NO_PLAYER);
  return { state, lists, named, byPlayers };
}

/** A bare field with the eagle unwalled in the middle, and the players ready at the `places`. */
function bareField(seed: number, places: Cell[], changes: Partial<TankLevel> = {}): TankState {
  const side = changes.width ?? 13;
  const empty = Array<string>(side).fill(".".repeat(side));
  const map: TankLevel = {
    name: "Bare",
    biome: "meadow",
    width: side,
    height: side,
    ground: empty,
    walls: empty,
    trees: empty,
    eagle: [6, 6],
    playerSpawns: [places[0] ?? [0, 12], places[1] ?? [12, 12]],
    enemySpawns: [[0, 0]],
    mix: { basic: 1, fast: 0, power: 0, armoured: 0 },
    ...changes,
  };
  const state = tanks.create(
    tanks.prepare({ level: 1, players: places.length, difficulty: "normal", map }),
    seed,
  );
  state.spawnTimer = LONGEST_ROUND;
  play(state, 1, []);
  for (const { tank } of state.players) Object.assign(tank ?? {}, { appearing: 0, shield: 0 });
  return state;
}

/** Its gun is jammed, so that any harm done is the autopilot's. */
function addEnemy(state: TankState, kind: EnemyKind, cell: Cell, direction: number) {
  state.setup.tuning.mind.aim =
    state.setup.tuning.mind.digEvery =
    state.setup.tuning.mind.fireEvery =
      600;
  const enemy = Object.assign(createEnemy(state, kind, centreOf(cell)), {
    appearing: 0,
    direction,
  });
  state.enemies.push(enemy);
  return enemy;
}

describe("alone on normal", () => {
  test.each([1, 2, 3, 4, 5])("wins level %i on eight of ten seeds", SLOW, (level) => {
    const rounds = SEEDS.map((seed) => play(startLevel(level, seed)));
    expect(rounds.filter(({ state }) => state.outcome === "won").length).toBeGreaterThanOrEqual(8);
    expect(rounds.flatMap(({ byPlayers }) => byPlayers("eagle-destroyed"))).toEqual([]);
  });

  test("answers with one direction at most and fire, the same way every time", SLOW, () => {
    const { lists } = play(startLevel(13, 1));
    const allowed = new RegExp(`^(${DIRECTION_NAMES.join("|")})?,?(fire)?$`);
    expect(lists.flat().filter((list) => !allowed.test(list.join()))).toEqual([]);
    expect(play(startLevel(13, 1)).lists).toEqual(lists);
  });

  test("takes over in the middle of a round", SLOW, () => {
    const state = startLevel(2, 1);
    for (let shift = 0; shift < 100; shift++) play(state, 3 * SECOND);
    expect(state.outcome).toBe("won");
  });

  test("finds an enemy across the largest map", SLOW, () => {
    const state = bareField(1, [[3, 3]], { width: 128 });
    state.reserve = [];
    addEnemy(state, "basic", [120, 120], UP);
    expect(play(state).state.outcome).toBe("won");
  });
});

describe("its own eagle", () => {
  test("survives when an enemy could slip out of the line of fire", SLOW, () => {
    for (const seed of SEEDS.slice(0, 4)) {
      for (const direction of DIRECTIONS) {
        const state = bareField(seed, [[6, 12]]);
        addEnemy(state, "fast", [6, 8], direction);
        expect(play(state, 3 * SECOND).named("eagle-destroyed")).toEqual([]);
      }
    }
  });

  test("survives when every shot that can glance does", SLOW, () => {
    let glances = 0;
    for (let seed = 0; seed < 36; seed++) {
      const state = bareField(seed, [[2 + (seed % 9), 11]]);
      state.setup.tuning.ricochetChance = 1;
      for (const [index, kind] of ENEMY_KINDS.entries()) {
        addEnemy(state, kind, [3 + 2 * index, 7 + ((seed + index) % 3)], (seed + index) % 4);
      }
      const { named } = play(state, 5 * SECOND);
      expect(named("eagle-destroyed")).toEqual([]);
      glances += named("ricochet").length;
    }
    expect(glances).toBeGreaterThan(10);
  });

  test("keeps its wall when the short way to an enemy lies through it", () => {
    const walls = Array<string>(13).fill(".".repeat(13));
    walls.splice(5, 3, ".....fff.....", ".....f.f.....", ".....fff.....");
    const state = bareField(1, [[5, 9]], { walls });
    state.freeze = LONGEST_ROUND;
    addEnemy(state, "basic", [5, 3], DOWN);
    const { named } = play(state, 8 * SECOND);
    expect(named("enemy-destroyed")).toHaveLength(1);
    expect(named("brick")).toEqual([]);
  });

  test("is saved from a bullet that is on its way", () => {
    const state = bareField(1, [[5, 8]]);
    state.freeze = LONGEST_ROUND;
    const enemy = addEnemy(state, "basic", [0, 6], RIGHT);
    shoot(state, enemy, NO_PLAYER, 6, { oneShot() {}, sustain() {}, music() {} });
    expect(play(state, 2 * SECOND).named("eagle-destroyed")).toEqual([]);
  });
});

describe("as a partner", () => {
  test.each(DIFFICULTIES)("two finish rounds on %s and harm no friend", SLOW, (difficulty) => {
    for (const level of [8, 15]) {
      const state = startLevel(level, level, 2, difficulty);
      state.setup.friendlyFire = "stun";
      state.setup.playersHurtEagle = true;
      const { named, byPlayers } = play(state);
      expect(state.outcome).not.toBeNull();
      expect([...named("stun"), ...byPlayers("eagle-destroyed")]).toEqual([]);
    }
  });

  test.each([3, 4])("%i win a level, each doing a share, and harm no friend", SLOW, (players) => {
    const { state, named, byPlayers } = play(startLevel(8, 1, players));
    expect(state.outcome).toBe("won");
    expect(state.players.filter(({ killPoints }) => killPoints === 0)).toEqual([]);
    expect([...named("stun"), ...byPlayers("eagle-destroyed")]).toEqual([]);
  });

  test("drives round a partner who is in the line of fire", () => {
    const state = bareField(1, [
      [2, 12],
      [2, 9],
    ]);
    state.freeze = LONGEST_ROUND;
    addEnemy(state, "armoured", [2, 5], DOWN);
    const { named } = play(state, 10 * SECOND, [0]);
    expect(named("enemy-destroyed")).toHaveLength(1);
    expect(named("stun")).toEqual([]);
  });

  test("never asks for a spare life", () => {
    const state = startLevel(1, 1, 2);
    Object.assign(state.players[1] ?? {}, { lives: 0 });
    const { lists } = play(state, 5 * SECOND, [1]);
    expect(lists.flat(2)).toEqual([]);
  });
});
