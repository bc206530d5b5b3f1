import { beforeEach, expect, test } from "vitest";
import { listingOf } from "../../../src/main/storage/list-round.ts";
import { bestRounds } from "../../../src/main/storage/records.ts";
import { newDevice, openTab } from "./device.ts";
import { idsOf, lost, record, round, SETUP, won } from "./samples.ts";

beforeEach(newDevice);

const person = { name: "", computer: false };
const PAIR = { setup: { ...SETUP, players: 2 }, seats: [person, person] };
const PARTNER = { ...PAIR, seats: [person, { name: "", computer: true }] };
const RACE = { ...PAIR, game: "muncher", setup: { ...PAIR.setup, mode: "orchard" } };

async function progressAfter(...rounds) {
  const tab = await openTab();
  for (const [index, changes] of rounds.entries()) {
    const medals = changes.result.outcome === "won" ? ["victory"] : [];
    await tab.finish(round(`round${index}`, "l", changes), { medals });
  }
  return tab.library.value.progress;
}

test.each([
  ["with the computer", PARTNER],
  ["that was taken over", { practice: true }],
  ["on an own map", { setup: { ...SETUP, mode: "custom" } }],
  ["that is a race", RACE],
])("a win %s sets no record", async (_, config) => {
  expect(await progressAfter({ ...config, ...won() })).toEqual([]);
});

test("two people's records are apart from one's", async () => {
  expect(await progressAfter(won(100), { ...PAIR, ...won(900) })).toEqual([
    record({ team: 2, won: true, score: 900, medals: ["victory"] }),
    record({ won: true, score: 100, medals: ["victory"] }),
  ]);
});

test("a lost round's score is no best, except in the endless mode", async () => {
  const endless = { game: "towers", setup: { ...SETUP, mode: "endless" }, ...lost(700) };
  expect(await progressAfter(lost(900), won(100), lost(800), endless)).toMatchObject([
    { mode: "endless", score: 700 },
    { won: true, score: 100 },
  ]);
});

test("a result knows the best that it had to beat", async () => {
  const tab = await openTab();
  const beaten = [];
  for (const [index, result] of [lost(50), won(100), won(300), won(200)].entries()) {
    beaten.push((await tab.finish(round(`round${index}`, "l", result))).previousBest);
  }
  expect(beaten).toEqual([undefined, undefined, 100, 300]);
});

test("the best round is the player's own highest win, for each level, difficulty and team", () => {
  const rounds = [
    round("lower", "l", won(100)),
    round("best", "l", won(200)),
    round("lost", "l", lost(900)),
    round("practice", "l", { ...won(900), practice: true }),
    round("helped", "l", { ...won(900), ...PARTNER }),
    { ...round("theirs", "l", won(900)), shelf: "received" },
    round("hard", "l", { ...won(1), setup: { ...SETUP, difficulty: "hard" } }),
    round("second", "l", { ...won(1), setup: { ...SETUP, level: 2 } }),
    round("pair", "l", { ...won(1), ...PAIR }),
  ];
  const best = bestRounds(rounds.map((one) => listingOf(one)));
  expect(idsOf(best)).toEqual(["best", "hard", "second", "pair"]);
});
