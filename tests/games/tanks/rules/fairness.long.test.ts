/** A small sample of `npm run fairness`, pooled over the arenas. */

import { describe, expect, test } from "vitest";
import { CONTESTS } from "../../../../src/games/tanks/model/contest/modes.ts";
import {
  biasOf,
  LONGEST_BOUT,
  MOST_ERRORS,
  PAIRINGS,
  pooled,
  seedsFor,
  sum,
  winsAgainst,
} from "../../../../tools/games/tanks/fairness/claims.ts";
import { arenaLevels, playMatches } from "../../../../tools/games/tanks/fairness/self-play.ts";

const SLOW = { timeout: 240_000 };
const MATCHES = 1;

test("the bound tells a favoured seat from luck", () => {
  expect(biasOf("versus", 4, [30, 22, 25, 23])).toBeLessThan(MOST_ERRORS);
  expect(biasOf("versus", 4, [46, 18, 18, 18])).toBeGreaterThan(MOST_ERRORS);
  expect(biasOf("teams", 3, [540, 460])).toBe(0);
  expect(biasOf("teams", 3, [620, 380])).toBeGreaterThan(MOST_ERRORS);
  expect(biasOf("teams", 4, [580, 420])).toBeGreaterThan(MOST_ERRORS);
});

describe.each(CONTESTS)("%s", (mode) => {
  const levels = arenaLevels(mode);

  test.each([2, 3, 4])("%i equal seats share the bouts, each under 90 s", SLOW, (seats) => {
    const strengths = Array<"normal">(seats).fill("normal");
    const { bouts, seconds } = pooled(
      levels.map((level) => playMatches(mode, level, strengths, seedsFor(level, MATCHES))),
    );
    expect(biasOf(mode, seats, bouts)).toBeLessThan(MOST_ERRORS);
    expect(Math.max(...seconds)).toBeLessThan(LONGEST_BOUT);
  });

  test.each(PAIRINGS)("$strong beats $weak", SLOW, (pairing) => {
    const wins = levels.map((level) => winsAgainst(mode, level, pairing, seedsFor(level, MATCHES)));
    expect(sum(wins) / (levels.length * MATCHES)).toBeGreaterThanOrEqual(pairing.least);
  });
});
