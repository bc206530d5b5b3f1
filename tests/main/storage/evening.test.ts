import { expect, test } from "vitest";
import { EVENING_GAP, eveningRounds, tallyOf } from "../../../src/main/storage/evening.ts";

/** A race that ended with these names in these places. "*" is the computer. */
function race(places: Record<string, number> | [string, number][], changes = {}) {
  const entries = Array.isArray(places) ? places : Object.entries(places);
  return {
    id: "round",
    game: "muncher",
    setup: { mode: "orchard", players: entries.length },
    seats: entries.map(([name]) => ({ name: name.replace("*", ""), computer: name === "*" })),
    standings: entries.map(([, place]) => ({ place, score: 0 })),
    result: { outcome: "won", score: 0 },
    shelf: "played",
    savedAt: 1,
    ...changes,
  };
}

const pointsAndWins = (...rounds) =>
  tallyOf(rounds).rows.map(({ holder, points, wins }) => `${holder.name} ${points} ${wins}`);

test("a round gives a point for each player beaten, and a win to those in front", () => {
  expect(pointsAndWins(race({ Ana: 2, Bo: 1, Cy: 4, Di: 2 }))).toEqual([
    "Ana 1 0",
    "Bo 3 1",
    "Cy 0 0",
    "Di 1 0",
  ]);
});

test("a draw among all is nobody's win", () => {
  expect(pointsAndWins(race({ Ana: 1, Bo: 1 }))).toEqual(["Ana 0 0", "Bo 0 0"]);
});

test("points follow a name across seats and games, and wait for someone who sits out", () => {
  const tanks = { game: "tanks", setup: { players: 2 } };
  expect(pointsAndWins(race({ Ana: 1, Bo: 2, Cy: 3 }), race({ Cy: 2, "ana ": 1 }, tanks))).toEqual([
    "Cy 0 0",
    "ana  3 2",
    "Bo 1 0",
  ]);
});

test("someone who takes a name keeps their seat's points, but not the computer's", () => {
  expect(pointsAndWins(race({ "": 1, "*": 2 }), race({ Ana: 1, Bo: 2 }))).toEqual([
    "Ana 2 2",
    "Bo 0 0",
    " 0 0",
  ]);
});

test("points follow a person with no name to another seat", () => {
  const first = race([
    ["", 2],
    ["", 3],
    ["", 1],
  ]);
  const second = race([
    ["", 1],
    ["", 1],
  ]);
  second.seats[1].profile = 2;
  expect(pointsAndWins(first, second)).toEqual([" 1 0", " 2 1", " 0 0"]);
});

test("namesakes have a row each", () => {
  const twins = race([
    ["Jo", 2],
    ["Jo", 1],
  ]);
  expect(pointsAndWins(twins, twins)).toEqual(["Jo 0 0", "Jo 2 2"]);
});

test("a level lost together and a round taken over count for nobody", () => {
  const lost = { game: "tanks", setup: { players: 2 }, result: { outcome: "lost" } };
  const rounds = [lost, { practice: true }].map((changes) => race({ Ana: 1, Bo: 2 }, changes));
  expect(tallyOf(rounds).rounds).toBe(0);
});

test("an evening begins after a long gap or a new tally, and has no imported or lone round", () => {
  const start = 2 * EVENING_GAP;
  const at = (savedAt, changes = {}) => race({ Ana: 1, Bo: 2 }, { savedAt, ...changes });
  const others = [at(start + 5, { id: "received-1" }), race({ Ana: 1 }, { savedAt: start + 6 })];
  const rounds = [at(start + 20), at(1), at(start + 10), ...others];
  const times = (from, now) =>
    eveningRounds(rounds, from, now).map(({ savedAt }) => savedAt - start);
  expect(times(0, start + 30)).toEqual([10, 20]);
  expect(times(start + 10, start + 30)).toEqual([20]);
  expect(times(0, start + 21 + EVENING_GAP)).toEqual([]);
});
