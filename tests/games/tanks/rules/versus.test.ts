import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { LEFT, RIGHT } from "../../../../src/games/tanks/model/geometry.ts";
import { Tile } from "../../../../src/games/tanks/model/terrain.ts";
import { contest } from "../../../../src/games/tanks/rules/contest/index.ts";
import { manhattanDistance } from "../../../../src/games/tanks/rules/steps/lanes.ts";
import { range } from "../../../worker/rounds.ts";
import { Match, NESTS, OPEN } from "./match.ts";
import { at, cellOf } from "./scene.ts";

describe("bouts", () => {
  test("a tank survives one hit, is shielded for a moment, and falls to the next", () => {
    const match = new Match(OPEN);
    const hit = () => match.shell(1, match.tank(0)).step().hud.players[0].hits;
    expect([hit(), hit()]).toEqual([1, 1]);
    match.play(1);
    expect(hit()).toBe(0);
  });

  test("the last tank standing wins the bout", () => {
    const match = new Match(OPEN, 3).destroy(0);
    expect(match.hud.phase).toBe("fight");
    expect(match.destroy(1).hud).toMatchObject({ phase: "verdict", winner: 2, isOver: false });
  });

  test("tanks that shoot each other's last hit in one tick draw, and nobody scores", () => {
    const { hud } = new Match(OPEN).destroy(0, 1);
    expect(hud).toMatchObject({
      phase: "verdict",
      winner: null,
      players: [{ wins: 0 }, { wins: 0 }],
    });
  });

  test("nobody drives or fires during the countdown", () => {
    const match = new Match(OPEN).destroy(1);
    match.timeUntil(() => match.hud.phase === "countdown");
    const start = cellOf(match.tank(0));
    match.play(2.9, ["up", "fire"], ["down", "fire"]);
    expect([cellOf(match.tank(0)), match.heard("fire")]).toEqual([start, []]);
  });

  test("each bout starts with a whole arena and fresh tanks", () => {
    const match = new Match(OPEN).put(0, 4, 4);
    const fresh = [...match.state.terrain.cells];
    match.state.players[0].tier = 3;
    match.timeUntil(() => match.hud.phase === "verdict");
    const { revision } = match.state.terrain;
    match.toFight();
    expect(match.state.terrain.cells).toEqual(fresh);
    expect(match.state.terrain.revision).toBeGreaterThan(revision);
    expect(match.hud.players).toMatchObject(range(2).map(() => ({ hits: 2, tier: 1 })));
  });

  test("the first to three bouts wins, and the rest are placed by their bouts", () => {
    const match = new Match(OPEN, 4);
    for (const winner of [2, 0, 2, 2]) {
      expect(match.result).toBeNull();
      match.destroy(...range(4).filter((seat) => seat !== winner)).toFight();
    }
    expect(match.result).toMatchObject({ outcome: "won", score: 3 });
    expect(match.result?.standings).toEqual([
      { place: 2, score: 1 },
      { place: 3, score: 0 },
      { place: 1, score: 3 },
      { place: 3, score: 0 },
    ]);
  });

  test.each([
    ["versus", OPEN],
    ["teams", NESTS],
  ])("idle players of %s draw three bouts, each under 90 s, and share first place", (_, arena) => {
    const match = new Match(arena, 4);
    expect(match.timeUntil(() => match.result) + 3).toBeLessThan(3 * 90);
    expect(match.result?.details.bouts).toEqual([null, null, null]);
    expect(match.result?.standings.map(({ place }) => place)).toEqual([1, 1, 1, 1]);
  });

  test("draws end a match only when three come in a row", () => {
    const match = new Match(OPEN);
    for (const fallen of [[0, 1], [0, 1], [1], [0, 1], [0, 1]]) match.destroy(...fallen).toFight();
    expect(match.result).toBeNull();
    expect(match.destroy(0, 1).toFight().result?.standings).toMatchObject([
      { place: 1 },
      { place: 2 },
    ]);
  });
});

describe("the closing walls", () => {
  test("a ring is announced three seconds before it lands", () => {
    const match = new Match(OPEN).put(0, 3, 4).put(1, 5, 4);
    match.timeUntil(() => match.hud.isWarning);
    expect(match.heard("wall-alarm")).toHaveLength(1);
    expect(match.timeUntil(() => match.hud.rings === 1)).toBe(3);
  });

  test("a ring crushes a tank under it, shield or not, and pushes clear one that it grazes", () => {
    const match = new Match(OPEN, 3).put(0, 0.5, 4).put(1, 4, 0.8).put(2, 4, 4);
    match.tank(0).shield = 9999;
    match.timeUntil(() => match.hud.rings === 1);
    expect(match.hud.players.map(({ hits }) => hits)).toEqual([0, 2, 2]);
    expect(cellOf(match.tank(1))).toEqual([4, 1]);
  });

  test("the walls fill even the largest arena within the bout's 90 s", () => {
    const rows = range(18).map(() => ".".repeat(20));
    const edge = ".".repeat(18);
    const match = new Match([`4${edge}2`, ...rows, `1${edge}3`].join(" "))
      .put(0, 9, 9)
      .put(1, 10, 10);
    const fight = match.timeUntil(() => match.hud.phase === "verdict");
    expect(match.state.terrain.cells.every((tile) => tile & Tile.closed)).toBe(true);
    expect(fight + match.timeUntil(() => match.hud.phase === "fight")).toBeLessThan(90);
  });
});

describe("no seat is favoured", () => {
  const startsIn = (match: Match) =>
    match.state.players.map(({ index }) => cellOf(match.tank(index))).join(" ");

  test.each([
    [2, ["0,8 8,0", "0,8 8,0"]],
    [3, ["0,8 8,0 0,0", "0,8 8,8 0,0", "0,8 8,8 8,0"]],
    [4, Array(4).fill("0,8 8,8 0,0 8,0")],
  ])("%i seats start by their panels, and three take turns in the middle", (players, expected) => {
    const match = new Match(OPEN, players);
    const starts = range(players).map((bout) => {
      const start = startsIn(match);
      match.destroy(...range(players).filter((seat) => seat !== bout)).toFight();
      return start;
    });
    expect(starts.sort()).toEqual(expected);
  });

  test("the seed puts each of three in the middle first about equally often", () => {
    const starts = range(150).map((seed) => startsIn(new Match(OPEN, 3, seed)));
    const counts = [...new Set(starts)].map(
      (one) => starts.filter((other) => other === one).length,
    );
    expect(counts.map((count) => count > 30)).toEqual([true, true, true]);
  });

  test("a shell that touches two tanks hits either", () => {
    const firstIsHit = range(200).filter((seed) => {
      const match = new Match(OPEN, 3, seed).put(0, 3.5, 4).put(1, 4.5, 4);
      return match.shell(2, at(4, 4)).step().hud.players[0].hits === 1;
    });
    expect(firstIsHit.length).toBeGreaterThan(75);
    expect(firstIsHit.length).toBeLessThan(125);
  });

  test("a bonus that two reach in one tick goes to either", () => {
    const takenByFirst = range(200).filter((seed) => {
      const match = new Match(OPEN, 2, seed).put(0, 3, 4, RIGHT).put(1, 5, 4, LEFT);
      match.state.bonuses.push({ id: 99, ...at(4, 4), kind: "star", left: 60 });
      return match.play(0.2, ["right"], ["left"]).hud.players[0].tier === 2;
    });
    expect(takenByFirst.length).toBeGreaterThan(75);
    expect(takenByFirst.length).toBeLessThan(125);
  });

  test("a bonus lands within a cell of equally far from the two nearest rivals", () => {
    for (const seed of range(10)) {
      const match = new Match(OPEN, 2, seed).put(0, 1, 2).put(1, 6, 7);
      match.timeUntil(() => match.state.bonuses.length > 0);
      const [one, other] = range(2).map((seat) =>
        manhattanDistance(match.tank(seat), match.state.bonuses[0]),
      );
      expect(Math.abs(one - other)).toBeLessThanOrEqual(1200);
    }
  });

  test("rivals' shells cancel", () => {
    const match = new Match(OPEN).put(0, 1, 4, RIGHT).put(1, 7, 4, LEFT);
    match.step(["fire"], ["fire"]).play(1);
    expect([match.heard("cancel").length, match.heard("armour")]).toEqual([1, []]);
  });
});

test("stars stop at the third tier, and spare armour at three hits", () => {
  const match = new Match(OPEN);
  for (const kind of ["star", "star", "star", "tank", "tank"] as const) {
    match.state.bonuses.push({ ...match.tank(0), id: 99, kind, left: 60 });
    match.step();
  }
  expect(match.hud.players[0]).toMatchObject({ tier: 3, hits: 3 });
});

test("a player who is out steers a mortar, which stuns after a second and does no damage", () => {
  const match = new Match(OPEN, 3).put(0, 2, 4).put(1, 7, 4).destroy(0);
  match.play(1, ["right"]).play(1.5).step(["fire"]);
  expect(match.timeUntil(() => match.tank(1).stun > 0)).toBe(1);
  expect(match.hud.players[1].hits).toBe(2);
  expect(match.timeUntil(() => match.heard("mortar-fire").length > 1, ["fire"])).toBe(5);
});

test("a setup is refused with one player, or with eagles that do not suit its mode", () => {
  const { setup } = new Match(OPEN).state;
  const setups = [setup, { ...setup, players: 1 }, { ...setup, mode: "teams" }, null];
  expect(setups.map((one) => v.is(contest.setupSchema, one))).toEqual([true, false, false, false]);
});
