import { expect, test } from "vitest";
import {
  bestRounds,
  merged,
  onShelf,
  SHELF_SIZE,
  withProgress,
  withRound,
} from "../../../src/main/storage/shelves.ts";
import type { SavedRound } from "../../../src/shared/formats/saved-round.ts";
import { idsOf, NOTHING, record, round } from "./samples.ts";

const won = (score: number) => ({ result: { outcome: "won", score } }) as const;
const shelve = (rounds: SavedRound[]) => rounds.reduce(withRound, NOTHING).rounds;

function series(shelf: SavedRound["shelf"], count: number): SavedRound[] {
  return Array.from({ length: count }, (_, index) => round(`${shelf}${index}`, shelf, 100 + index));
}

test("a fourth suspended round retires the oldest to the replays, without its state", () => {
  const oldest = { ...round("oldest", "suspended", 1), shortcut: { build: "a", data: 1 } };
  const rounds = shelve([oldest, ...series("suspended", 3)]);
  expect(onShelf(rounds, "tanks", "suspended")).toHaveLength(3);
  expect(onShelf(rounds, "tanks", "played")).toEqual([round("oldest", "played", 1)]);
});

test("rounds left on a player's own maps crowd out only each other", () => {
  const setup = { rules: 1, level: 1, players: 1, difficulty: "normal", mode: "custom" } as const;
  const trials = [1, 2, 3, 4].map((one) => round(`trial${one}`, "suspended", 200 + one, { setup }));
  const rounds = shelve([...series("suspended", 3), ...trials]);
  expect(idsOf(onShelf(rounds, "tanks", "suspended"))).toEqual([
    "trial4",
    ...["suspended2", "suspended1", "suspended0"],
  ]);
});

test("each game has its own shelves", () => {
  const other = round("other", "suspended", 1, { game: "woods" });
  expect(shelve([other, ...series("suspended", 5)])).toContainEqual(other);
});

test("saving a round again replaces it", () => {
  const later = round("one", "suspended", 2, { ticks: 180 });
  expect(shelve([round("one", "suspended", 1), later])).toEqual([later]);
});

test("a new round is kept even if the device's clock was set back", () => {
  for (const shelf of ["suspended", "played", "received"] as const) {
    const early = round("early", shelf, 1);
    expect(shelve([...series(shelf, SHELF_SIZE[shelf]), early])).toContainEqual(early);
  }
});

test("a full shelf drops its oldest replay, but never a best one", () => {
  const best = round("best", "played", 1, won(900));
  const beaten = round("beaten", "played", 2, won(100));
  const recent = series("played", SHELF_SIZE.played);
  expect(shelve([best, beaten, ...recent])).toEqual([...recent.toReversed(), best]);
});

test("replays from others never push out the player's own", () => {
  const rounds = shelve([round("own", "played", 1), ...series("received", 30)]);
  expect(idsOf(rounds)).toContain("own");
  expect(rounds).toHaveLength(SHELF_SIZE.received + 1);
});

test("the best round is the player's own highest win, for each level and difficulty", () => {
  const { setup } = round("any", "played", 0).replay;
  const rounds = [
    round("lower", "played", 1, won(100)),
    round("best", "played", 2, won(200)),
    round("lost", "played", 3, { result: { outcome: "lost", score: 900 } }),
    round("practice", "played", 4, { ...won(900), practice: true }),
    round("theirs", "received", 5, won(900)),
    round("hard", "played", 6, { ...won(1), setup: { ...setup, difficulty: "hard" } }),
    round("second", "played", 7, { ...won(1), setup: { ...setup, level: 2 } }),
  ];
  expect(idsOf(bestRounds(rounds))).toEqual(["best", "hard", "second"]);
});

test("progress keeps the best of everything, and never goes back", () => {
  const records = [
    record({ won: true, score: 100, medals: ["victory"] }),
    record({ won: true, score: 50, medals: ["victory", "fortress"] }),
    record({ score: 300 }),
  ];
  expect(records.reduce(withProgress, NOTHING).progress).toEqual([
    record({ won: true, score: 300, medals: ["victory", "fortress"] }),
  ]);
});

test("a backup adds to what is here, and of two saves of one round the later is kept", () => {
  const here = {
    rounds: [round("ahead", "suspended", 9), round("behind", "suspended", 1)],
    progress: [record({ score: 500 })],
    works: [],
  };
  const backup = {
    rounds: [round("ahead", "suspended", 2), round("behind", "suspended", 8)],
    progress: [record({ won: true }), record({ level: 2 })],
    works: [],
  };
  const both = merged(here, backup);
  expect(both).toEqual({
    rounds: [here.rounds[0], backup.rounds[1]],
    progress: [record({ won: true, score: 500 }), record({ level: 2 })],
    works: [],
  });
  expect(merged(both, backup)).toEqual(both);
});

test("a backup pushes out no suspended round, and the next new one trims the shelf", () => {
  const here = { ...NOTHING, rounds: [round("mine", "suspended", 1)] };
  const both = merged(here, { ...NOTHING, rounds: series("suspended", 3) });
  expect(onShelf(both.rounds, "tanks", "suspended")).toHaveLength(4);
  const { rounds } = withRound(both, round("new", "suspended", 999));
  expect(onShelf(rounds, "tanks", "suspended")).toHaveLength(3);
  expect(idsOf(onShelf(rounds, "tanks", "played"))).toEqual(["suspended0", "mine"]);
});

test("lessons left to mend their code share one suspended place", () => {
  const setup = { rules: 1, level: 1, players: 0, bots: 1, difficulty: "normal" } as const;
  const left = ["first", "second"].map((id, time) =>
    round(id, "suspended", time, { game: "arena", setup }),
  );
  const { rounds } = left.reduce(withRound, NOTHING);
  expect(idsOf(onShelf(rounds, "arena", "suspended"))).toEqual(["second"]);
});
