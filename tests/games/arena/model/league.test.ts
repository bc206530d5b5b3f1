import { expect, test } from "vitest";
import { fixtures, leagueTable } from "../../../../src/games/arena/model/league.ts";

function duel(sides, [first, second]) {
  const standing = (tank, kills, deaths) => {
    return { tank, kills, deaths, place: kills < deaths ? 2 : 1, isDisqualified: false };
  };
  return { sides, standings: [standing(1, second, first), standing(0, first, second)] };
}

test("every pair meets once a round, changing sides, and each match has its own seed", () => {
  const list = fixtures(3, 2, 7);
  expect(list.map(({ sides }) => sides.join("")).sort()).toEqual("01 02 10 12 20 21".split(" "));
  expect(new Set([...list, ...fixtures(3, 2, 8)].map(({ seed }) => seed)).size).toBe(12);
});

test("a longer league begins with the shorter one", () => {
  expect(fixtures(4, 3, 1).slice(0, 6)).toEqual(fixtures(4, 1, 1));
});

test("the table counts wins, draws, losses, kills and deaths from either side", () => {
  const duels = [duel([0, 1], [1, 3]), duel([1, 0], [2, 0]), duel([0, 1], [4, 4])];
  expect(leagueTable(2, duels)).toMatchObject([
    { entrant: 1, place: 1, won: 2, drawn: 1, lost: 0, kills: 9, deaths: 5 },
    { entrant: 0, place: 2, won: 0, drawn: 1, lost: 2, kills: 5, deaths: 9 },
  ]);
});

test("ten points to one, counting the extra draw, is a lead of 400", () => {
  const duels = [...Array(9).fill(duel([0, 1], [1, 0])), duel([0, 1], [0, 0])];
  expect(leagueTable(2, duels).map(({ rating }) => rating)).toEqual([1700, 1300]);
});

test("the order of the matches changes nothing, and the stronger rank higher", () => {
  const duels = fixtures(5, 2, 1).map(({ sides }) => duel(sides, sides));
  const table = leagueTable(5, duels);
  expect(table.map(({ entrant }) => entrant)).toEqual([4, 3, 2, 1, 0]);
  expect(leagueTable(5, duels.toReversed())).toEqual(table);
});

test("before any match, all share the first place at 1500", () => {
  expect(leagueTable(3, []).map(({ place, rating }) => [place, rating])).toEqual(
    Array(3).fill([1, 1500]),
  );
});
