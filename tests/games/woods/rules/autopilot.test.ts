/** The computer's player, which sees only snapshots and answers only with a player's actions. */

import { describe, expect, test } from "vitest";
import { Tile } from "../../../../src/games/woods/model/terrain.ts";
import woods from "../../../../src/games/woods/rules/index.ts";
import { DIFFICULTIES } from "../../../../src/shared/round.ts";
import { range } from "../../../worker/rounds.ts";
import { autopilots, builtIn, LEVELS, PLATFORM_LEVELS, playOut } from "./built-in.ts";
import { FLAT, Round, setupOf } from "./room.ts";

const FLAWLESS = { outcome: "won", deaths: 0 };
const flown = (setup, seed = 1) => playOut(setup, 180, autopilots(setup), seed);

test.each(LEVELS)("it wins level %i as two on easy or hard", (level) => {
  const difficulty = level % 2 === 0 ? "easy" : "hard";
  expect(flown(builtIn(level, { players: 2, difficulty }))).toMatchObject(FLAWLESS);
});

test.each(LEVELS)("it wins level %i alone on normal, in 45 to 120 s", (level) => {
  const state = flown(builtIn(level));
  const seconds = state.tick / 60;
  expect(state).toMatchObject(FLAWLESS);
  expect(seconds).toBeGreaterThanOrEqual(45);
  expect(seconds).toBeLessThanOrEqual(120);
});

test("a route suits every difficulty, which changes only the door and the boss", () => {
  for (const level of PLATFORM_LEVELS) {
    const [easy, normal, hard] = DIFFICULTIES.map((difficulty) => {
      const { boss, doorForgives, ...movement } = builtIn(level, { difficulty }).tuning;
      return movement;
    });
    expect([easy, hard]).toEqual([normal, normal]);
  }
});

describe("it stands still", () => {
  const actionsIn = (round: Round) => {
    const act = autopilots(round.state.setup);
    return range(200).flatMap(() => act(round.state).flat());
  };

  test("on a map that is not built in", () => {
    expect(actionsIn(new Round({ ...setupOf(FLAT), level: 1 }))).toEqual([]);
  });

  test("from a checkpoint", () => {
    const setup = builtIn(9);
    const checkpoint = woods.create(setup, 1).terrain.cells.indexOf(Tile.checkpoint);
    expect(actionsIn(new Round({ ...setup, attempt: { ...setup.attempt, checkpoint } }))).toEqual(
      [],
    );
  });

  test("in a round that it did not see begin", () => {
    expect(actionsIn(new Round(builtIn(1)))).not.toEqual([]);
    expect(actionsIn(new Round(builtIn(1)).play(20, "right"))).toEqual([]);
  });
});

describe.each(DIFFICULTIES)("against the boss on %s", (difficulty) => {
  test.each([1, 2, 3, 4])("it wins every phase without a mistake, %i playing", (players) => {
    for (const [phase, device] of ["touch", "pad", "keyboard"].entries()) {
      const setup = builtIn(13 + phase, { difficulty, players, devices: [device] });
      const { boss } = flown(setup, 7 * players + phase);
      expect(boss).toMatchObject({ health: 0, heroHealth: setup.tuning.boss.mistakes });
    }
  });
});

test("it takes over half a second to read a symbol, and types five keys a second at most", () => {
  const round = new Round(builtIn(15, { difficulty: "hard" }));
  const act = autopilots(round.state.setup);
  while (!round.state.outcome) round.play(1, ...act(round.state));
  const [sent, typed] = ["symbol", "strike"].map((name) =>
    round.heard(name).map(({ tick }) => tick),
  );
  expect(Math.min(...typed.map((tick, index) => tick - sent[index]))).toBeGreaterThan(30);
  expect(
    Math.min(...typed.slice(1).map((tick, index) => tick - typed[index])),
  ).toBeGreaterThanOrEqual(12);
});

test("it answers for a partner who does not", () => {
  const setup = builtIn(14, { players: 2 });
  const act = autopilots(setup);
  expect(playOut(setup, 180, (state) => [[], act(state)[1]]).outcome).toBe("won");
});
