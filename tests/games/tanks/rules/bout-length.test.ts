/** A bout is a countdown, a fight and a verdict. Each has a limit that no play can extend. */

import { describe, expect, test } from "vitest";
import { CONTESTS } from "../../../../src/games/tanks/model/contest/modes.ts";
import { contest } from "../../../../src/games/tanks/rules/contest/index.ts";
import { TICKS_PER_SECOND, ticks } from "../../../../src/shared/time.ts";
import { LONGEST_BOUT } from "../../../../tools/games/tanks/fairness/claims.ts";
import { arenaLevels, loadArena } from "../../../../tools/games/tanks/fairness/self-play.ts";
import { SILENCE } from "./endless-round.ts";

describe.each(CONTESTS)("%s", (mode) => {
  const setupOf = (level: number, players: number) =>
    contest.prepare({ mode, level, players, difficulty: "normal", map: loadArena(mode, level) });

  test("the three limits add up to under 90 s, on every arena and for every party", () => {
    for (const level of arenaLevels(mode)) {
      for (const players of [2, 3, 4]) {
        const { countdown, limit, verdict } = setupOf(level, players).tuning;
        expect(countdown + limit + verdict).toBeLessThan(LONGEST_BOUT);
      }
    }
  });

  test("every bout ends on the tick of those limits, even if no side can be beaten", () => {
    const state = contest.create(setupOf(1, 4), 1);
    const { countdown, limit, verdict, draws } = state.setup.tuning;
    const lengths: number[] = [];
    let startedAt = 0;
    while (!contest.result(state) && state.tick < draws * LONGEST_BOUT * TICKS_PER_SECOND) {
      // Without tanks there is nothing for the walls to crush, so only the limit can end the fight.
      for (const player of state.players) Object.assign(player, { tank: null, respawn: 2 });
      const { phase } = state;
      contest.step(state, [], SILENCE);
      if (contest.result(state) || (phase === "verdict" && state.phase === "countdown")) {
        lengths.push(state.tick - startedAt);
        startedAt = state.tick;
      }
    }
    expect(lengths).toEqual(Array(draws).fill(ticks(countdown + limit + verdict)));
  });
});
