import { expect, test } from "vitest";
import plan from "../../../../../assets/games/towers/art/pictures/kingdom/plan.json" with {
  type: "json",
};
import { ACTS } from "../../../../../src/games/towers/model/campaign.ts";
import { BOSSES } from "../../../../../src/games/towers/model/kinds.ts";
import { LEVELS, MODES } from "../../../../../src/games/towers/model/medals.ts";
import {
  bossOf,
  canPlay,
  currentStop,
  stateOfStop,
} from "../../../../../src/games/towers/ui/campaign/stops.ts";
import type { Listing } from "../../../../../src/main/storage/listing.ts";
import { goldUpTo, record } from "../../records.ts";
import { builtIn } from "../../rules/built-in.ts";

const round = (level: number, changes: Partial<Listing> = {}) =>
  ({ game: "towers", shelf: "played", setup: { level }, ...changes }) as Listing;

test("the stop after the last that is won is open, and the rest are locked", () => {
  const states = [1, 2, 3, 4].map((level) => stateOfStop(goldUpTo(2), level));
  expect(states).toEqual(["won", "won", "open", "locked"]);
});

test("medals in the endless mode do not win a stop", () => {
  const records = [record(1, ["bronze"], { mode: "endless", won: false })];
  expect([1, 2].map((level) => stateOfStop(records, level))).toEqual(["open", "locked"]);
});

test("a trial opens once its level is won, and the other modes once it is reached", () => {
  const modesOf = (level: number) => MODES.filter((mode) => canPlay(goldUpTo(1), level, mode));
  expect([1, 2, 3].map(modesOf)).toEqual([["usual", "trial", "endless"], ["usual", "endless"], []]);
});

test("the player is at the latest of their own rounds, and never beyond the open stops", () => {
  const others = [round(1, { game: "tanks" }), round(2, { shelf: "received" })];
  expect(currentStop(goldUpTo(8), others)).toBe(9);
  expect(currentStop(goldUpTo(8), [...others, round(3), round(8)])).toBe(3);
  expect(currentStop(goldUpTo(8), [round(15)])).toBe(9);
  expect(currentStop(goldUpTo(20), [])).toBe(20);
});

test("each boss stands at a level whose waves bring it", () => {
  const levels = LEVELS.filter(bossOf);
  expect(levels.map(bossOf)).toEqual(BOSSES);
  for (const level of levels) {
    expect(
      builtIn(level)
        .map.waves.flat()
        .map(({ kind }) => kind),
    ).toContain(bossOf(level));
  }
});

test("the plan has every stop, each below the last and within the narrowest phone", () => {
  /** In the picture's pixels: half the phone less half a row of medals, and a stop with that row. */
  const [reach, height] = [80 - 22, 34];
  expect([plan.stops.length, plan.acts.length]).toEqual([LEVELS.length, ACTS]);
  for (const [index, [x = 0, y = 0]] of plan.stops.entries()) {
    expect(Math.abs(x)).toBeLessThanOrEqual(reach);
    expect(y - (plan.stops[index - 1]?.[1] ?? 0)).toBeGreaterThanOrEqual(height);
  }
});
