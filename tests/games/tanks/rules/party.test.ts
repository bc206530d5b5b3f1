import * as v from "valibot";
import { expect, test } from "vitest";
import { startsOf } from "../../../../src/games/tanks/model/party.ts";
import { setupSchema } from "../../../../src/games/tanks/model/setup.ts";
import { coOp } from "../../../../src/games/tanks/rules/co-op.ts";
import { builtInLevel, range } from "../../../worker/rounds.ts";
import { cellOf, levelOf, Scene } from "./scene.ts";

const FIELD = `BBBBBBBBBBBBB ${"............. ".repeat(11)} ....1.E.2....`;
const startsIn = (picture: string) => startsOf(levelOf(picture), 4).slice(2);

test.each([
  [2, 20, 6],
  [3, 30, 7],
  [4, 40, 8],
])("%i players meet %i enemies, %i at a time, with three lives each", (players, all, atOnce) => {
  const scene = new Scene(FIELD, {
    players,
    reserve: { basic: 5, fast: 5, power: 5, armoured: 5 },
  });
  expect(scene.hud.enemiesLeft).toBe(all);
  expect(scene.hud.players.map(({ lives }) => lives)).toEqual(Array(players).fill(3));
  expect(scene.play(15).state.enemies).toHaveLength(atOnce);
});

test("a party never meets more enemies than a map may have", () => {
  const { state, hud } = new Scene(FIELD, {
    players: 4,
    enemiesFire: true,
    reserve: { basic: 133, fast: 20 },
  });
  expect([hud.enemiesLeft, v.is(setupSchema, state.setup)]).toEqual([200, true]);
});

test("the third and fourth players start beside the first and second", () => {
  const { players } = new Scene(FIELD, { players: 4 }).state;
  expect(players.map(({ tank }) => tank && cellOf(tank))).toEqual([
    [4, 12],
    [8, 12],
    [3, 12],
    [9, 12],
  ]);
});

test("they start on ground that can be driven to, and never on an enemy's spawn", () => {
  expect(startsIn("..... .@.@. .~B#. .@1@2 .@E@.")).toEqual([
    [2, 1],
    [4, 4],
  ]);
});

test("where brick shuts a spawn in they start beyond it, and where steel does they share it", () => {
  expect(startsIn("B@@@@ @@.@@ @.#@@ @#1@2 @@E@@")).toEqual([
    [1, 2],
    [2, 1],
  ]);
  expect(startsIn("B.... ..... .@.@. @1@2@ .@E@.")).toEqual([
    [1, 3],
    [3, 3],
  ]);
});

test("four have a start each on every level", () => {
  for (const level of range(20, 1)) {
    const starts = startsOf(builtInLevel("tanks", coOp, { level }), 4);
    expect(new Set(starts.map(String)).size, `level ${level}`).toBe(4);
  }
});

test("a life is borrowed from whoever has most", () => {
  const carry = [2, 4, 3, 1].map((lives) => ({ lives, tier: 1, score: 0 }));
  const scene = new Scene(FIELD, { players: 4, carry }).strike(3).play(1);
  expect(scene.step([], [], [], ["fire"]).hud.players.map(({ lives }) => lives)).toEqual([
    2, 3, 3, 1,
  ]);
});

test("a player who joins a run starts afresh, and one who leaves takes their lives along", () => {
  const carry = [5, 1, 2].map((lives) => ({ lives, tier: 2, score: 100 }));
  const livesOf = (players: number) =>
    new Scene(FIELD, { players, carry }).hud.players.map(({ lives }) => lives);
  expect([livesOf(4), livesOf(2)]).toEqual([
    [5, 1, 2, 3],
    [5, 1],
  ]);
});

test("auto-fire spares the fourth player as it does the second", () => {
  const scene = new Scene(FIELD, { players: 4 });
  Object.assign(scene.state.players[3].tank ?? {}, { x: scene.tank.x, y: scene.tank.y - 3600 });
  expect(scene.play(1, ["auto-fire"]).heard("fire")).toEqual([]);
});
