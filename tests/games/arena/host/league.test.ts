import { expect, test } from "vitest";
import { playLeague } from "../../../../src/games/arena/host/league.ts";
import {
  changeOf,
  entrantOf,
  readLeague,
  writeLeague,
} from "../../../../src/games/arena/host/league-record.ts";
import { fixtures, leagueTable } from "../../../../src/games/arena/model/league.ts";
import { createSimulation } from "../../../../src/worker/simulation.ts";
import { directChannel } from "../sandbox/stage.ts";

const BOTS = [
  { id: "idle", name: "Idle", source: "" },
  { id: "keen", name: "Keen", source: "this.pursue(); if (this.locked()) this.fire();" },
  { id: "broken", name: "Broken", source: "this.up(" },
];

function order(changes = {}) {
  const simulation = createSimulation();
  return {
    entrants: BOTS,
    fixtures: fixtures(BOTS.length, 1, 7),
    rules: { call: async (ask) => ask(simulation) },
    channels: [directChannel()],
    signal: new AbortController().signal,
    onPlayed() {},
    ...changes,
  };
}

test("a league ranks its bots, reports each match, and is the same on any number of workers", async () => {
  const reported = [];
  const played = await playLeague(order({ onPlayed: (one) => reported.push(one) }));
  expect(reported).toEqual(played);
  expect(leagueTable(BOTS.length, played)).toMatchObject([
    { entrant: 1, won: 2 },
    { entrant: 0, won: 1 },
    { entrant: 2, lost: 2, disqualified: 2 },
  ]);
  expect(await playLeague(order({ channels: [directChannel(), directChannel()] }))).toEqual(played);
});

test("calling it off does not wait for a silent bot, and leaves nothing open", async () => {
  const control = new AbortController();
  let isEnded = false;
  const silent = { ask: () => new Promise(() => control.abort()), end: () => (isEnded = true) };
  const asked = order({ channels: [silent], signal: control.signal });
  expect(await playLeague(asked)).toBeNull();
  expect(isEnded).toBe(true);
  await expect(asked.rules.call((worker) => worker.inspect(1))).rejects.toThrow("not open");
});

const standings = [0, 1].map((tank) => ({
  tank,
  place: 1,
  kills: 0,
  deaths: 0,
  isDisqualified: false,
}));
const RECORD = {
  playedAt: 1,
  entrants: BOTS.map(entrantOf),
  played: [{ sides: [0, 2], seed: 9, standings }],
};

test("a kept table reads back, and a damaged one is as none", () => {
  const { text } = writeLeague(RECORD);
  expect(readLeague(text)).toEqual(RECORD);
  expect(readLeague(text.slice(0, -1))).toBeUndefined();
  expect(readLeague(text.replace("[0,2]", "[0,3]"))).toBeUndefined();
});

test("a table knows which bots have been edited or deleted, and a new name is no change", () => {
  const now = [
    { ...BOTS[0], name: "Renamed" },
    { ...BOTS[1], source: "this.up();" },
  ];
  expect(RECORD.entrants.map((one) => changeOf(one, now))).toEqual([
    undefined,
    "changed",
    "deleted",
  ]);
});
