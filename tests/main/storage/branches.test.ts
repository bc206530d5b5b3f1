import { beforeEach, expect, test } from "vitest";
import { newDevice, openTab } from "./device.ts";
import { input, lost, round } from "./samples.ts";

beforeEach(newDevice);

/** Two tabs save one round by turns. Gives the input of each stored round, the longest first. */
async function after(...saves: string[]) {
  const tabs = [await openTab(), await openTab()];
  for (const [turn, moves] of saves.entries()) await tabs[turn % 2].save(round("shared", moves));
  const { rounds } = await tabs[0].refreshLibrary();
  const stored = await Promise.all(rounds.map(({ id }) => tabs[0].findRound(id)));
  return stored.map(({ replay: { ticks, tracks } }) => ({ ticks, tracks }));
}

test("a save replaces the one that it carries on from", async () => {
  expect(await after("", "ll", "lll", "lllrl")).toEqual([input("lllrl")]);
});

test("a tab that was left behind does not set the round back", async () => {
  expect(await after("ll", "llrr", "ll")).toEqual([input("llrr")]);
});

test.each(["llu", "lll", "lrr"])("a round also played as %s is kept both ways", async (moves) => {
  expect(await after("l", moves, "llrr")).toEqual(["llrr", moves].map(input));
});

test("two tabs that take turns leave two rounds, not one for each turn", async () => {
  expect(await after("l", "lu", "lrr", "luuu", "lrrrr")).toEqual(["lrrrr", "luuu"].map(input));
});

test("ending one branch leaves the other", async () => {
  const [first, second] = [await openTab(), await openTab()];
  await first.save(round("shared", "lu"));
  await second.save(round("shared", "lrr"));
  await second.finish(round("shared", "lrrr", lost()));
  expect((await first.refreshLibrary()).rounds).toMatchObject([
    { shelf: "played", ticks: 4 },
    { shelf: "suspended", ticks: 2, id: "shared" },
  ]);
});

test("a finished round does not come back from a second tab, or count twice", async () => {
  const [first, second] = [await openTab(), await openTab()];
  await first.finish(round("shared", "lrr", lost()), { totals: { deaths: 1 } });
  await second.save(round("shared", "lr"));
  await second.finish(round("shared", "lrr", lost()), { totals: { deaths: 1 } });
  expect(await second.refreshLibrary()).toMatchObject({
    rounds: [{ shelf: "played" }],
    progress: [{ totals: { deaths: 1 } }],
  });
});
