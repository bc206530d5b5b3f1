import { expect, test } from "vitest";
import { resolveChoice } from "../../src/games/levels.ts";
import { modeOf } from "../../src/games/modes.ts";
import { GAMES } from "../../src/games/registry.ts";

const NOON = Date.parse("2031-03-04T12:00:00Z");
const HOURS = 60 * 60 * 1000;

function settled(mode: string | undefined, level: number, time = NOON) {
  return resolveChoice("muncher", { level, mode, difficulty: "hard" }, 7, time);
}

test("a daily level changes at midnight UTC, whatever level was asked for", () => {
  const { level } = settled("daily", 1);
  expect(settled("daily", 9, NOON - 12 * HOURS)).toEqual({
    level,
    mode: "daily",
    difficulty: "hard",
  });
  expect(settled("daily", 1, NOON + 12 * HOURS - 1).level).toBe(level);
  expect(settled("daily", 1, NOON + 12 * HOURS).level).toBe(level + 1);
});

test("a plain mode has one level and one difficulty, and so one record", () => {
  expect(settled("orchard", 4)).toEqual({ level: 1, mode: "orchard", difficulty: "normal" });
});

test("where levels go on, only a number that is no level is replaced", () => {
  expect([6, 999_999, 0, 1.5, 1_000_000].map((level) => settled(undefined, level).level)).toEqual([
    6, 999_999, 3, 3, 3,
  ]);
});

test("a mode's name is never looked up among an object's own workings", () => {
  expect(modeOf("muncher", "constructor")).toBe(GAMES.muncher.modes.usual);
});
