import { expect, test } from "vitest";
import { withoutEarlierSaves, withSave } from "../../../src/main/storage/branches.ts";
import { loadRound, roundToDocument } from "../../../src/shared/formats/saved-round.ts";
import { Tape } from "../../../src/worker/core/tape.ts";
import { NOTHING, round } from "./samples.ts";

/** One letter for what was held at each tick. */
function save(moves: string, id = "shared") {
  const tape = new Tape();
  for (const move of moves) tape.append([move]);
  const ticks = moves.length;
  return round(id, "suspended", ticks, { ticks, tracks: [tape.write(ticks)] });
}

const after = (...saves: string[]) => saves.map((moves) => save(moves)).reduce(withSave, NOTHING);
const replaysOf = ({ rounds }) => rounds.map(({ replay }) => replay);
const expectKept = (holdings, ...saves: string[]) =>
  expect(replaysOf(holdings)).toEqual(saves.map((moves) => save(moves).replay));

test("a save replaces the one that it carries on from", () => {
  expectKept(after("", "ll", "lll", "lllrl"), "lllrl");
});

test("a tab that was left behind does not set the round back", () => {
  expectKept(after("ll", "llrr", "ll"), "llrr");
});

test.each(["llu", "lll", "lrr"])("a round also played as %s is kept both ways", (moves) => {
  expectKept(after("l", moves, "llrr"), "llrr", moves);
});

test("two tabs that take turns leave two rounds, not one for each turn", () => {
  expectKept(after("l", "lu", "lrr", "luuu", "lrrrr"), "lrrrr", "luuu");
});

test("ending one branch leaves the other", () => {
  const { id, replay } = save("luuu");
  expectKept(withoutEarlierSaves(after("lu", "lrr"), id, replay), "lrr");
});

test("a branch of a round with the longest id can be stored", () => {
  const id = "x".repeat(40);
  const { rounds } = [save("l", id), save("r", id)].reduce(withSave, NOTHING);
  expect(rounds.map((one) => loadRound(roundToDocument(one)).ok)).toEqual([true, true]);
});
