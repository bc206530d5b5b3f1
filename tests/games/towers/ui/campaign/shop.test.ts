import { expect, test } from "vitest";
import { PERKS, writeRanks } from "../../../../../src/games/towers/model/perks.ts";
import { purseOf } from "../../../../../src/games/towers/ui/campaign/purse.ts";
import {
  describeEffect,
  effectsOf,
} from "../../../../../src/games/towers/ui/campaign/rank-effects.ts";
import { afterPress, canBuy, canBuyAny } from "../../../../../src/games/towers/ui/campaign/shop.ts";
import { goldUpTo, record } from "../../records.ts";

test("another game's medals buy nothing", () => {
  expect(purseOf([record(1, ["bronze", "silver"], { game: "tanks" })]).unspent).toBe(0);
});

test("ranks that are not covered leave every medal free", () => {
  expect(purseOf(goldUpTo(1), "3333333333")).toMatchObject({ unspent: 3, ranks: { normal: 0 } });
});

test("ranks are bought in order", () => {
  const purse = purseOf(goldUpTo(10), "1");
  expect([1, 2, 3].map((rank) => canBuy(purse, "normal", rank))).toEqual([false, true, false]);
  expect(writeRanks(afterPress(purse, "normal", 2))).toBe("2000000000");
  expect(afterPress(purse, "normal", 3)).toEqual(purse.ranks);
});

test("a rank needs its whole price", () => {
  const purse = purseOf(goldUpTo(2), "11");
  expect([canBuy(purse, "normal", 2), canBuy(purse, "gun", 1)]).toEqual([false, true]);
});

test("a tower's ranks are on sale once its level is open", () => {
  expect([3, 4].map((won) => canBuy(purseOf(goldUpTo(won)), "frost", 1))).toEqual([false, true]);
});

test("a rank is taken back with those above it, and no other", () => {
  expect(writeRanks(afterPress(purseOf(goldUpTo(10), "32"), "normal", 2))).toBe("1200000000");
});

test("medals are to spend only while they can buy something", () => {
  expect(canBuyAny(purseOf(goldUpTo(1)))).toBe(true);
  expect(canBuyAny(purseOf(goldUpTo(1), "1"))).toBe(false);
  const endless = goldUpTo(20).map((one) => ({ ...one, mode: "endless" }));
  expect(canBuyAny(purseOf([...goldUpTo(20), ...endless], "3333333333"))).toBe(false);
});

test("each of a perk's ranks says something different", () => {
  const said = PERKS.map((perk) =>
    [1, 2, 3].map((rank) => effectsOf(perk, rank).map(describeEffect).join(", ")),
  );
  expect(said.map((ranks) => new Set(ranks).size)).toEqual(PERKS.map(() => 3));
  expect(said[PERKS.indexOf("frost")]).toEqual(["Range +6%", "Price -10%", "Slowing +15%"]);
});
