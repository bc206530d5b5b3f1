/** What self-play must show, and the bounds within which it does. */

import type { ContestMode } from "../../../../src/games/tanks/model/contest/modes.ts";
import type { Difficulty } from "../../../../src/shared/round.ts";
import { playMatches, type Tally } from "./self-play.ts";

/** A fair seat strays further than this many standard errors once in 16,000 tries. */
export const MOST_ERRORS = 4;
/** One against two is not symmetric, so its shares may be this much further from a half. */
const OUTNUMBERED_ALLOWANCE = 0.05;
/** Seconds. */
export const LONGEST_BOUT = 90;

/** The least share of matches that the stronger must win: on each arena, or over them all. */
export const PAIRINGS = [
  { strong: "hard", weak: "easy", least: 0.8, isPerArena: true },
  { strong: "hard", weak: "normal", least: 0.6, isPerArena: false },
  { strong: "normal", weak: "easy", least: 0.6, isPerArena: false },
] as const;

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function pooled(tallies: Tally[]): Tally {
  const bySide = (key: "matches" | "bouts" | "spawns") =>
    (tallies[0]?.[key] ?? []).map((_, side) => sum(tallies.map((tally) => tally[key][side] ?? 0)));
  return {
    matches: bySide("matches"),
    bouts: bySide("bouts"),
    spawns: bySide("spawns"),
    drawnBouts: sum(tallies.map(({ drawnBouts }) => drawnBouts)),
    seconds: tallies.flatMap(({ seconds }) => seconds),
  };
}

/** How many binomial standard errors the side that is furthest from an equal share lies from it. */
export function biasOf(mode: ContestMode, seats: number, bouts: number[]): number {
  const [total, equal] = [sum(bouts), 1 / bouts.length];
  const allowance = mode === "teams" && seats === 3 ? OUTNUMBERED_ALLOWANCE : 0;
  const furthest = Math.max(...bouts.map((won) => Math.abs(won / total - equal)));
  return Math.max(furthest - allowance, 0) / Math.sqrt((equal * (1 - equal)) / total);
}

/** The matches that `strong` wins, one against one. It takes each seat in turn. */
export function winsAgainst(
  mode: ContestMode,
  level: number,
  { strong, weak }: { strong: Difficulty; weak: Difficulty },
  seeds: number[],
): number {
  return sum(
    seeds.map((seed) => {
      const seat = seed % 2;
      const strengths = seat === 0 ? [strong, weak] : [weak, strong];
      return playMatches(mode, level, strengths, [seed]).matches[seat] ?? 0;
    }),
  );
}

/** Each arena has its own seeds, so that pooled results are independent. */
export function seedsFor(level: number, count: number, first = 1): number[] {
  return Array.from({ length: count }, (_, index) => first + (level - 1) * count + index);
}
