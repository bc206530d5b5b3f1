import { beforeEach, expect, test } from "vitest";
import { waitingRounds } from "../../../src/main/storage/listing.ts";
import { newDevice, openTab, reopened } from "./device.ts";
import { idsOf, lost, round, SETUP, won } from "./samples.ts";

beforeEach(newDevice);

const inSlot = (slot, ...given) => ({ ...round(...given), slot });
const look = (...given) => inSlot({ name: "scratch", untilTick: 5 }, ...given);
const trial = (map, ...given) => inSlot({ name: `trial-${map}` }, ...given);
const waiting = async () => idsOf(waitingRounds((await reopened()).rounds, "tanks"));

async function saveAll(...rounds) {
  const tab = await openTab();
  for (const one of rounds) await (one.replay.result ? tab.finish(one) : tab.save(one));
  return tab;
}

test("no number of newer rounds pushes out a run or a replay", async () => {
  const newer = Array.from({ length: 60 }, (_, index) =>
    round(`newer${index}`, "lll", index % 2 ? lost() : {}),
  );
  await saveAll(round("run"), round("replay", "l", lost()), ...newer);
  expect(await waiting()).toHaveLength(31);
  expect(idsOf((await reopened()).rounds)).toEqual(expect.arrayContaining(["run", "replay"]));
});

test("scratch rounds replace only each other, and are listed after real runs", async () => {
  await saveAll(round("run"), look("first", "ll"), look("second", "ll"), look("third", "ll"));
  expect(await waiting()).toEqual(["run", "third"]);
});

test("each game has its own slots", async () => {
  await saveAll(look("tanks"), look("woods", "l", { game: "woods" }));
  expect(await waiting()).toEqual(["tanks"]);
});

test("a scratch round that is played on, or to its end, is kept", async () => {
  await saveAll(look("long"), look("long", "lllll"), look("ended", "l", lost()), look("short"));
  await saveAll(look("also", "l", lost()), look("last"));
  expect(idsOf((await reopened()).rounds).sort()).toEqual(["also", "ended", "last", "long"]);
});

test("a scratch round that another tab has played on is not replaced", async () => {
  const first = await saveAll(look("shared"));
  await saveAll(look("shared", "lllll"));
  await first.save(look("next"));
  expect(await waiting()).toEqual(["shared", "next"]);
});

test("each map or bot keeps its latest trial, however long, and any that is pinned", async () => {
  const tab = await saveAll(trial("a", "pinned", "l", lost()));
  await tab.updateRound("pinned", { isPinned: true });
  await saveAll(
    ...[1, 2, 3].flatMap((each) => [
      trial("a", `a${each}`, "lllllll"),
      trial("b", `b${each}`, "ll"),
      trial("a", `ended${each}`, "l", lost()),
    ]),
  );
  expect(idsOf((await reopened()).rounds).sort()).toEqual(["a3", "b3", "ended3", "pinned"]);
});

test("a trial that sets a record is kept", async () => {
  await saveAll(...[900, 500, 400].map((score) => trial("a", `for${score}`, "l", won(score))));
  expect(idsOf((await reopened()).rounds).sort()).toEqual(["for400", "for900"]);
});

test("a level waits once, unless it carries something else in", async () => {
  const next = (id, score) => round(id, "", { setup: { ...SETUP, level: 2, carry: { score } } });
  await saveAll(next("first", 100), next("same", 100), next("better", 200));
  expect((await waiting()).sort()).toEqual(["better", "same"]);
});

test("an archived round comes back as it was", async () => {
  const tab = await saveAll(round("run", "lr"));
  await tab.archiveRound("run");
  expect(await waiting()).toEqual([]);
  await tab.restoreRound(await tab.findRound("run"));
  expect(await (await openTab()).findRound("run")).toEqual(round("run", "lr"));
});

test("undoing does not bring back a round that has been finished since", async () => {
  const tab = await saveAll(round("run", "l"), round("run", "lr", won()));
  await tab.restoreRound(round("run", "l"));
  expect(await waiting()).toEqual([]);
});

test("a scratch round that two tabs play in different ways is kept both ways", async () => {
  const [first, second] = [await saveAll(look("shared", "lr")), await openTab()];
  const branch = await second.save(look("shared", "lu"));
  await second.save(look(branch.id, "luu"));
  await first.save(look("shared", "lrr"));
  expect(await waiting()).toEqual([branch.id, "shared"]);
});

test("a trial that has been played for long is kept", async () => {
  const slot = { name: "trial-a", untilTick: 5 };
  await saveAll(
    inSlot(slot, "long", "lllll"),
    inSlot(slot, "short", "l"),
    inSlot(slot, "last", "l"),
  );
  expect(await waiting()).toEqual(["long", "last"]);
});
