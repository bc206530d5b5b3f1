import { expect, test } from "vitest";
import { writeLeague } from "../../../../src/games/arena/host/league-record.ts";
import {
  findUnfinished,
  fixturesLeft,
  newLeague,
} from "../../../../src/games/arena/ui/workshop/league/unfinished.ts";

const BOTS = ["a", "b", "c"].map((id) => ({ id, name: id, source: `// ${id}` }));
const standings = [0, 1].map((tank) => ({
  tank,
  place: 1,
  kills: 0,
  deaths: 0,
  isDisqualified: false,
}));
const league = newLeague(BOTS);
const played = league.fixtures.slice(0, 3).map((fixture) => ({ ...fixture, standings }));
const userFiles = [
  { ...writeLeague({ ...league.record, played }), id: "league-unfinished", savedAt: 1 },
];

test("a league goes on with the matches that it had not played", () => {
  expect(fixturesLeft(findUnfinished(userFiles, BOTS))).toEqual(league.fixtures.slice(3));
});

test("the matches of a bot that was edited meanwhile are played again", () => {
  const edited = BOTS.with(0, { ...BOTS[0], source: "this.up();" });
  expect(findUnfinished(userFiles, edited)?.record.played).toEqual([played[2]]);
});

test("a league cannot go on without one of its bots", () => {
  expect(findUnfinished(userFiles, BOTS.slice(1))).toBeUndefined();
});
