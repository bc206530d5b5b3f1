/** The balance of the whole campaign, with no perks unless named. */

import { describe, expect, test } from "vitest";
import { ENDLESS, TRIAL } from "../../../../src/games/towers/info.ts";
import { ACTS } from "../../../../src/games/towers/model/campaign.ts";
import { HEARTS } from "../../../../src/games/towers/model/checkpoint.ts";
import { towersIn } from "../../../../src/games/towers/model/tuning/tuning.ts";
import { TICKS_PER_SECOND } from "../../../../src/shared/time.ts";
import { range } from "../../../worker/rounds.ts";
import { ALL_PERKS, builtIn, LEVELS } from "./built-in.ts";
import { playAct, playLevel } from "./play.ts";
import { only, PLAYERS } from "./strategies.ts";

const considered = (level, choices = {}) =>
  playLevel(PLAYERS.considered, builtIn(level, choices), 1);

describe.each(LEVELS)("level %i", (level) => {
  test.each([1, 2, 3, 4])(
    "is won by the considered player in %i seats, never refused",
    (players) => {
      expect(considered(level, { players })).toMatchObject({ outcome: "won", refusal: null });
    },
  );

  test("has a trial that the considered player wins", () => {
    expect(considered(level, { mode: TRIAL })).toMatchObject({ outcome: "won", refusal: null });
  });

  test("has an endless mode that lasts five minutes and more than a lap, and is then lost", () => {
    const { outcome, tick, wave, setup } = considered(level, { mode: ENDLESS });
    expect(outcome).toBe("lost");
    expect(tick / TICKS_PER_SECOND).toBeGreaterThan(300);
    expect(wave).toBeGreaterThan(1.5 * setup.map.waves.length);
  });
});

test.each(LEVELS.slice(4))("no single kind of tower wins level %i", (level) => {
  const setup = builtIn(level);
  const isWinner = (kind) => playLevel(only(kind), setup, 1).outcome !== "lost";
  expect(towersIn(setup.tuning).filter(isWinner)).toEqual([]);
});

test.each(range(ACTS, 1))("act %i is won on one set of hearts, and costs some on hard", (act) => {
  expect(playAct(PLAYERS.considered, act, 1)).toMatchObject({
    outcome: "won",
    setup: { level: 4 * act },
  });
  expect(playAct(PLAYERS.considered, act, 1, { difficulty: "hard" }).hearts).toBeLessThan(HEARTS);
});

test.each(range(ACTS, 1))("act %i is won on hard with every perk", (act) => {
  const choices = { difficulty: "hard", ...ALL_PERKS };
  expect(playAct(PLAYERS.considered, act, 1, choices).outcome).toBe("won");
});

test("a clean run takes 90 minutes or more, though each wave is called once the road is clear", () => {
  const ticks = LEVELS.reduce((sum, level) => sum + considered(level).tick, 0);
  expect(ticks / TICKS_PER_SECOND / 60).toBeGreaterThanOrEqual(90);
});
