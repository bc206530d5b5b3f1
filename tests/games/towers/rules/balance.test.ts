/** Choices matter: scripted players win and lose where they should, on normal unless named. */

import { expect, test } from "vitest";
import { range } from "../../../worker/rounds.ts";
import { BASE_TOWERS, rankBuys, SITUATIONS } from "./best-buy.ts";
import { builtIn, levelsOf } from "./built-in.ts";
import { nameOf, SPECIALISTS } from "./designs.ts";
import { playAct, playLevel } from "./play.ts";
import { only, PLAYERS } from "./strategies.ts";

const SEEDS = range(3, 1);
/** For the players who choose at random. */
const MANY_SEEDS = range(8, 1);

function wins(player, level, seeds, choices = {}) {
  const outcomes = seeds.map((seed) => playLevel(player, builtIn(level, choices), seed).outcome);
  expect(outcomes).not.toContain(null);
  return outcomes.filter((outcome) => outcome === "won").length;
}

function winsOfAct1(player, seeds, choices) {
  return seeds.filter((seed) => playAct(player, 1, seed, choices).outcome === "won").length;
}

test("building nothing loses level 1", () => {
  expect(wins(PLAYERS.nothing, 1, SEEDS)).toBe(0);
});

test("a newcomer who builds anything beside the road wins level 1", () => {
  expect(wins(PLAYERS.newcomer, 1, MANY_SEEDS)).toBe(MANY_SEEDS.length);
});

test.each(["normal", "sniper", "gun"])("%s towers alone win level 2 but lose level 4", (kind) => {
  expect(wins(only(kind), 2, [1])).toBe(1);
  expect(wins(only(kind), 4, SEEDS)).toBe(0);
});

test.each([3, 4])("careless placement loses level %i", (level) => {
  expect(wins(PLAYERS.careless, level, MANY_SEEDS)).toBe(0);
});

test.each(levelsOf(1))("a considered mix wins level %i", (level) => {
  expect(wins(PLAYERS.considered, level, SEEDS)).toBe(SEEDS.length);
});

test.each([3, 4])(
  "among %i, newcomers win level 1 and careless placement loses level 4",
  (players) => {
    expect(wins(PLAYERS.newcomer, 1, SEEDS, { players })).toBe(SEEDS.length);
    expect(wins(PLAYERS.careless, 4, SEEDS, { players })).toBe(0);
  },
);

test("the newcomer clears act 1 on easy", () => {
  expect(winsOfAct1(PLAYERS.newcomer, MANY_SEEDS, { difficulty: "easy" })).toBe(MANY_SEEDS.length);
});

test("easy forgives careless play: it wins act 1 three times in four", () => {
  expect(winsOfAct1(PLAYERS.careless, MANY_SEEDS, { difficulty: "easy" })).toBeGreaterThanOrEqual(
    6,
  );
});

test.each([
  ["tower", BASE_TOWERS],
  ["specialisation", SPECIALISTS],
])("every %s is the best buy somewhere", (_, designs) => {
  const best = Object.values(SITUATIONS).map((situation) => rankBuys(situation, designs)[0].name);
  expect(new Set(best)).toEqual(new Set(designs.map(nameOf)));
});
