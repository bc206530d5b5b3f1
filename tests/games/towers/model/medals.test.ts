import { describe, expect, test } from "vitest";
import {
  ALL_MEDALS,
  countMedals,
  coveredRanks,
} from "../../../../src/games/towers/model/medals.ts";
import { priceOfRanks, readRanks } from "../../../../src/games/towers/model/perks.ts";
import { goldUpTo, record } from "../records.ts";
import { builtIn } from "../rules/built-in.ts";

describe("medals", () => {
  test("there are 140, and all the ranks cost 100", () => {
    expect([ALL_MEDALS, priceOfRanks(readRanks("3333333333"))]).toEqual([140, 100]);
  });

  test("one counts once, whatever the difficulty and the team", () => {
    const records = [
      record(1, ["bronze", "silver"]),
      record(1, ["bronze"], { difficulty: "hard" }),
      record(1, ["bronze", "silver", "gold"], { team: 2 }),
    ];
    expect(countMedals(records)).toBe(3);
  });

  test("each mode has its own", () => {
    const records = [
      record(1, ["bronze"]),
      record(1, ["bronze"], { mode: "endless", won: false }),
      record(1, ["trial"], { mode: "trial" }),
    ];
    expect(countMedals(records)).toBe(3);
  });

  test("a medal, level or mode that the game lacks counts for nothing", () => {
    const records = [
      record(1, ["platinum", "trial"]),
      record(21, ["gold"]),
      record(1, ["gold"], { mode: "other" }),
    ];
    expect(countMedals(records)).toBe(0);
  });
});

describe("ranks", () => {
  test("they apply if the medals cover them exactly", () => {
    expect(coveredRanks("1110000000", goldUpTo(2))).toEqual(readRanks("111"));
  });

  test("none applies if the medals are one short", () => {
    expect(coveredRanks("2100000000", goldUpTo(2))).toEqual(readRanks());
  });

  test.each(["", "9999999999", "-1-1-1", "perks", "00000000003333"])("%j gives none", (digits) => {
    expect(coveredRanks(digits, goldUpTo(20))).toMatchObject({ normal: 0, gun: 0, salvage: 0 });
  });

  test("a round is set up with those that are covered, and without those that are not", () => {
    const options = { perks: "2000000000" };
    const covered = builtIn(1, { options, records: goldUpTo(2) });
    expect(covered.perks).toBe(options.perks);
    expect(covered.tuning).not.toEqual(builtIn(1).tuning);
    expect(builtIn(1, { options, records: goldUpTo(1) })).toEqual(builtIn(1));
  });
});
