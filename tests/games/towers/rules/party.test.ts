/** Three and four players: what grows with the party, and each player's share of the score. */

import { expect, test } from "vitest";
import { commands } from "../../../../src/games/towers/model/commands.ts";
import { group, Scene, setupOf } from "./scene.ts";

test("a pair has the enemies and the money of one player", () => {
  const [one, pair] = [1, 2].map((players) => setupOf({ players }).tuning);
  expect(pair).toEqual({ ...one, abilities: pair.abilities });
});

test.each([3, 4])("each of %i players has the money and enemies of one of a pair", (players) => {
  const { hud } = new Scene({ players, money: 120, waves: [[group(10)]] });
  expect(hud).toMatchObject({ money: 60 * players, hearts: 5 });
  expect(hud.next.enemies).toEqual([{ kind: "normal", count: 5 * players }]);
});

test("of four who build on one cell in one tick, only the first pays", () => {
  const scene = new Scene({ players: 4 });
  const { money } = scene.hud;
  scene.tick([], ...Array(3).fill([commands.build(3, "normal")]));
  expect(scene.hud).toMatchObject({ money: money - 40, towers: [{ cell: 3, builder: 1 }] });
  expect(scene.hud.players.map(({ spent }) => spent)).toEqual([0, 40, 0, 0]);
});

test("of four who buy in one tick, those whom the purse does not reach pay nothing", () => {
  const scene = new Scene({ players: 4, money: 50 });
  scene.tick(...[1, 2, 3, 4].map((cell) => [commands.build(cell, "normal")]));
  expect(scene.hud.towers.map(({ builder }) => builder)).toEqual([0, 1]);
  expect(scene.hud.money).toBe(20);
});

function sharesOfOneKill(...upgraders: number[]) {
  const scene = new Scene({ players: 4 });
  scene.tick([], [], [commands.build(3, "normal")]);
  for (const [index, player] of upgraders.entries()) {
    scene.tick(...Array(player).fill([]), [commands.upgrade(3, index + 1)]);
  }
  scene.stand("normal", 3, 1);
  return scene.until(() => scene.hud.score > 0).hud.players.map(({ share }) => share);
}

test("a kill scores for those who paid for the tower, an equal part for each tier", () => {
  expect(sharesOfOneKill()).toEqual([0, 0, 50, 0]);
  expect(sharesOfOneKill(0)).toEqual([25, 0, 25, 0]);
  expect(sharesOfOneKill(0, 3)).toEqual([16, 0, 18, 16]);
});

test("a shell still scores for its builder after the tower is sold", () => {
  const scene = new Scene({ players: 3 }).tick([], [commands.build(3, "normal")]);
  scene.stand("normal", 5, 1);
  scene.until(() => scene.state.bullets.length > 0).order(commands.sell(3));
  expect(scene.until(() => scene.hud.score > 0).hud.players[1].share).toBe(50);
});

test("standings rank the shares, in which hearts count for all alike", () => {
  const scene = new Scene({ players: 4 });
  const { score, standings } = scene
    .tick([], [commands.build(3, "sniper"), commands.build(6, "sniper")])
    .start()
    .finish();
  expect(score).toBe(2 * 50 + 5 * 500);
  expect(standings).toEqual([
    { place: 2, score: 625 },
    { place: 1, score: 725 },
    { place: 2, score: 625 },
    { place: 2, score: 625 },
  ]);
});
