import { expect, test } from "vitest";
import type { Progress } from "../../../../src/shared/formats/progress.ts";
import { DEFAULT_SETTINGS } from "../../../../src/shared/formats/settings.ts";
import {
  isModeLocked,
  levelsOf,
  nextLevelToPlay,
} from "../../../../src/ui/screens/menu/level-access.ts";
import { range } from "../../../worker/rounds.ts";

function wins(game: string, levels: number[], mode?: string): Progress[] {
  const record = { game, mode, difficulty: "normal", won: true, score: 1 } as const;
  return levels.map((level) => ({ ...record, level, medals: [] }));
}

test("where levels go on, winning the last adds another, and Play starts it", () => {
  const progress = wins("muncher", [1, 2, 3, 4, 5, 6, 900]);
  expect(levelsOf("muncher", progress)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(
    nextLevelToPlay("muncher", DEFAULT_SETTINGS, { progress: progress, rounds: [] }).level,
  ).toBe(7);
});

test("elsewhere the list ends, and Play starts again from the first", () => {
  const progress = wins("towers", range(20, 1));
  expect(levelsOf("towers", progress)).toHaveLength(20);
  expect(
    nextLevelToPlay("towers", DEFAULT_SETTINGS, { progress: progress, rounds: [] }).level,
  ).toBe(1);
});

test("trials are locked until a level is won, and no other mode is", () => {
  const isLocked = (mode: string, progress: Progress[] = []) =>
    isModeLocked("towers", { ...DEFAULT_SETTINGS, gameOptions: { towers: { mode } } }, progress);
  expect(["usual", "trial", "endless"].map((mode) => isLocked(mode))).toEqual([false, true, false]);
  expect(isLocked("trial", wins("towers", [1]))).toBe(false);
});

test("the next level is a trial that is open, and the campaign's until one is", () => {
  const chosen = { ...DEFAULT_SETTINGS, gameOptions: { towers: { mode: "trial" } } };
  const next = (...progress: Progress[][]) => {
    const { mode, level } = nextLevelToPlay("towers", chosen, {
      progress: progress.flat(),
      rounds: [],
    });
    return [mode, level];
  };
  expect(next()).toEqual([undefined, 1]);
  expect(next(wins("towers", [1, 2]), wins("towers", [1], "trial"))).toEqual(["trial", 2]);
  expect(next(wins("towers", [1]), wins("towers", [1], "trial"))).toEqual(["trial", 1]);
});

test("a win in a single mode is no win of level 1", () => {
  const progress = wins("muncher", [1], "orchard");
  expect(
    nextLevelToPlay("muncher", DEFAULT_SETTINGS, { progress: progress, rounds: [] }).level,
  ).toBe(1);
});

test("the Orchard has one difficulty alone, and three for a race", () => {
  const chosen = {
    ...DEFAULT_SETTINGS,
    difficulty: "hard",
    gameOptions: { muncher: { mode: "orchard" } },
  };
  const difficultyOf = (party) =>
    nextLevelToPlay("muncher", { ...chosen, party }, { progress: [], rounds: [] }).difficulty;
  expect([["person"], ["person", "computer"]].map(difficultyOf)).toEqual(["normal", "hard"]);
});

test("Play goes through a contest's arenas in turn", () => {
  const chosen = { ...DEFAULT_SETTINGS, gameOptions: { tanks: { mode: "versus" } } };
  const played = (level) => ({
    game: "tanks",
    shelf: "played",
    result: {},
    setup: { mode: "versus", level },
  });
  const after = (...levels) =>
    nextLevelToPlay("tanks", chosen, { progress: [], rounds: levels.map(played) }).level;
  expect([after(), after(3, 7), after(8)]).toEqual([1, 4, 1]);
});
