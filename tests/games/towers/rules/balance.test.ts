/** Choices matter: scripted players win and lose where they should, on normal unless named. */

import { expect, test } from "vitest";
import { ENEMY_KINDS, TOWER_KINDS } from "../../../../src/games/towers/model/kinds.ts";
import { range } from "../../../worker/rounds.ts";
import { harmDone } from "./best-buy.ts";
import { builtIn, LEVELS } from "./built-in.ts";
import { playLevel, playRun } from "./play.ts";
import { PLAYERS } from "./strategies.ts";

const SEEDS = range(3, 1);
/** For the players who choose at random. */
const MANY_SEEDS = range(8, 1);

function wins(name, level, seeds) {
  const outcomes = seeds.map((seed) => playLevel(PLAYERS[name], builtIn(level), seed).outcome);
  expect(outcomes).not.toContain(null);
  return outcomes.filter((outcome) => outcome === "won").length;
}

test("building nothing loses level 1", () => {
  expect(wins("nothing", 1, SEEDS)).toBe(0);
});

test("a beginner who builds anything beside the road wins level 1", () => {
  expect(wins("beginner", 1, MANY_SEEDS)).toBe(MANY_SEEDS.length);
});

test.each(TOWER_KINDS)("%s towers alone win level 2 but lose level 4", (kind) => {
  expect(wins(`${kind} only`, 2, [1])).toBe(1);
  expect(wins(`${kind} only`, 4, SEEDS)).toBe(0);
});

test.each([3, 4])("careless placement loses level %i", (level) => {
  expect(wins("careless", level, MANY_SEEDS)).toBe(0);
});

test.each(LEVELS)("a considered mix wins level %i", (level) => {
  expect(wins("considered", level, SEEDS)).toBe(SEEDS.length);
});

test.each(["normal", "hard"])(
  "a considered mix wins all four on one set of hearts on %s",
  (difficulty) => {
    for (const seed of SEEDS) {
      const { outcome, setup, towers } = playRun(PLAYERS.considered, seed, { difficulty });
      expect({ outcome, level: setup.level }).toEqual({ outcome: "won", level: 4 });
      expect(setup.carry.score).toBeGreaterThan(0);
      expect(new Set(towers.map(({ kind }) => kind))).toEqual(new Set(TOWER_KINDS));
    }
  },
);

test.each([3, 4])(
  "among %i, beginners win level 1 and careless placement loses level 4",
  (players) => {
    const outcomes = (name, level) =>
      SEEDS.map((seed) => playLevel(PLAYERS[name], builtIn(level, { players }), seed).outcome);
    expect(outcomes("beginner", 1)).toEqual(SEEDS.map(() => "won"));
    expect(outcomes("careless", 4)).toEqual(SEEDS.map(() => "lost"));
  },
);

test("easy forgives careless play: it wins three whole runs in four", () => {
  const ends = MANY_SEEDS.map((seed) => playRun(PLAYERS.careless, seed, { difficulty: "easy" }));
  expect(ends.filter(({ outcome }) => outcome === "won").length).toBeGreaterThanOrEqual(6);
});

test("no tower is the best buy against every enemy, and the normal one is never the worst", () => {
  const rankings = ENEMY_KINDS.map((enemy) => {
    const harm = Object.fromEntries(TOWER_KINDS.map((tower) => [tower, harmDone(tower, enemy)]));
    return [enemy, TOWER_KINDS.toSorted((a, b) => harm[b] - harm[a])];
  });
  expect(Object.fromEntries(rankings)).toEqual({
    normal: ["gun", "normal", "sniper"],
    smaller: ["gun", "normal", "sniper"],
    tanker: ["sniper", "normal", "gun"],
    boss: ["sniper", "normal", "gun"],
  });
});
