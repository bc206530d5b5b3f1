import { expect, test } from "vitest";
import { DOWN, RIGHT, UP } from "../../../../src/games/tanks/model/geometry.ts";
import { Tile, WALLS } from "../../../../src/games/tanks/model/terrain.ts";
import { contestTuning } from "../../../../src/games/tanks/rules/contest/tuning.ts";
import { arenaLevels, loadArena } from "../../../../tools/games/tanks/fairness/self-play.ts";
import { Match, NESTS } from "./match.ts";
import { at, cellOf } from "./scene.ts";

const EAGLES = [at(4, 8), at(4, 0)];
const eagleHits = ({ hud }: Match) => hud.eagles.map(({ hits }) => hits);
const forts = ({ state }: Match, wall: number) =>
  state.terrain.cells.filter((tile) => tile & Tile.fort && tile & wall).length;

test("an eagle falls to three hits, and is shielded after each", () => {
  const match = new Match(NESTS);
  const hit = () => eagleHits(match.shell(0, EAGLES[1]).step());
  expect([hit(), hit()]).toEqual([
    [3, 2],
    [3, 2],
  ]);
  match.play(2.5);
  hit();
  match.play(2.5);
  expect(hit()).toEqual([3, 0]);
  expect(match.hud).toMatchObject({ phase: "verdict", winner: 0 });
});

test("a shell cannot hurt its own eagle, and passes through a mate", () => {
  const match = new Match(NESTS, 4).put(0, 1, 4, RIGHT).put(2, 3, 4).put(1, 6, 4);
  match.shell(2, EAGLES[0]).step(["fire"]).play(1);
  expect(eagleHits(match)).toEqual([3, 3]);
  expect(match.hud.players.map(({ hits }) => hits)).toEqual([1, 0, 1, 1]);
});

test("a destroyed tank comes back shielded at its team's end, at whichever spawn is free", () => {
  const match = new Match(NESTS);
  const [column, row] = cellOf(match.tank(0));
  match.destroy(0).put(1, column, row);
  expect(match.timeUntil(() => match.state.players[0].tank)).toBe(2.5);
  expect(cellOf(match.tank(0))).toEqual([8 - column, 8]);
  expect(match.tank(0).shield).toBeGreaterThan(0);
});

test("only a player who is alone against two gets the handicap", () => {
  const { loadout, outnumbered } = new Match(NESTS).state.setup.tuning;
  const tanksOf = (players: number) =>
    new Match(NESTS, players).state.players.map(({ hits, tier }) => [hits, tier]);
  const [usual, better] = [loadout, outnumbered].map(({ hits, tier }) => [hits, tier]);
  expect(better).not.toEqual(usual);
  expect(tanksOf(3)).toEqual([usual, better, usual]);
  expect([...tanksOf(2), ...tanksOf(4)]).toEqual(Array(6).fill(usual));
});

test("the lone player's tank is tougher and better on every arena, but less so on three", () => {
  const lighter = arenaLevels("teams").filter((level) => {
    const { loadout, outnumbered } = contestTuning("teams", level);
    expect(outnumbered.hits).toBeGreaterThan(loadout.hits);
    expect(outnumbered.tier).toBeGreaterThan(loadout.tier);
    return outnumbered.hits < contestTuning("teams", 1).outnumbered.hits;
  });
  const names = lighter.map((level) => loadArena("teams", level).name);
  expect(names).toEqual(["Slapshot", "Back to Back", "Ice Road"]);
});

test("the forts fall late in a bout, and at its end the healthier eagle wins", () => {
  const match = new Match(NESTS).shell(1, EAGLES[0]);
  expect(forts(match, WALLS)).toBe(40);
  match.timeUntil(() => match.hud.rings === 1);
  expect(forts(match, WALLS)).toBe(0);
  match.timeUntil(() => match.hud.phase === "verdict");
  expect(match.hud.winner).toBe(1);
});

test("the shovel turns only the taker's fort to steel, for a while", () => {
  const match = new Match(NESTS);
  match.state.bonuses.push({ ...match.tank(1), id: 99, kind: "shovel", left: 60 });
  const { cells } = match.step().state.terrain;
  expect(forts(match, Tile.steel)).toBe(20);
  expect(cells.findLastIndex((tile) => tile & Tile.steel)).toBeLessThan(cells.length / 2);
  expect(forts(match.play(10), Tile.steel)).toBe(0);
});

test("auto-fire spares one's own fort, and not the other", () => {
  const shots = (direction) =>
    new Match(NESTS).put(0, 4, 4, direction).step(["auto-fire"]).heard("fire").length;
  expect([shots(DOWN), shots(UP)]).toEqual([0, 1]);
});

test("two bouts win the match, and a team's seats share its place", () => {
  const match = new Match(NESTS, 4);
  for (const winner of [1, 0, 1]) {
    match.state.eagles[1 - winner].hits = 1;
    match
      .shell(winner, EAGLES[1 - winner])
      .step()
      .toFight();
  }
  const [second, first] = [
    { place: 2, score: 1, team: 0 },
    { place: 1, score: 2, team: 1 },
  ];
  expect(match.result?.standings).toEqual([second, first, second, first]);
});
