/** Range, cooldown, targeting, bullets, armour and pay. */

import { expect, test } from "vitest";
import { commands } from "../../../../src/games/towers/model/commands.ts";
import { ENEMY_KINDS, isBoss, TOWER_KINDS } from "../../../../src/games/towers/model/kinds.ts";
import { EntityType, FULL } from "../../../../src/games/towers/model/snapshot.ts";
import { TOWERS } from "../../../../src/games/towers/rules/tuning/towers.ts";
import { Scene } from "./scene.ts";

const { build, upgrade, sell, target } = commands;

/** Two ticks past a round number, so that no shot is due just as the count ends. */
const SECONDS = 20 + 2 / 60;
const WEAPONS = TOWER_KINDS.filter((kind) => kind !== "beacon");
const TIERS = WEAPONS.flatMap((kind) => [1, 2, 3].map((tier) => ({ kind, tier })));

test.each(TIERS)("a $kind tower of tier $tier keeps its rate and damage", ({ kind, tier }) => {
  const scene = new Scene();
  const enemy = scene.stand("normal", 3);
  scene.order(...[build(3, kind), upgrade(3, 1), upgrade(3, 2)].slice(0, tier)).wait(SECONDS);
  scene.order(sell(3)).wait(1);
  const { rate, damage } = scene.tuning.towers[kind].tiers[tier - 1];
  const shots = scene.heard(kind === "normal" ? "cannon" : kind).length;
  expect(shots).toBe(1 + Math.floor(SECONDS * rate));
  expect(enemy.fullHealth - enemy.health).toBe(shots * damage);
});

test.each(WEAPONS.filter((kind) => kind !== "frost"))(
  "each tier of a %s tower reaches further and does more",
  (kind) => {
    const { tiers } = TOWERS[kind];
    for (const [index, next] of tiers.slice(1).entries()) {
      expect(next.range).toBeGreaterThan(tiers[index].range);
      expect(next.damage * next.rate).toBeGreaterThan(
        1.5 * tiers[index].damage * tiers[index].rate,
      );
    }
  },
);

test.each([
  ["gun", 1],
  ["normal", 2],
  ["sniper", 4],
])("a %s tower beside the road reaches %i cells along it and no further", (kind, reach) => {
  const shotsAt = (column) => {
    const scene = new Scene();
    scene.stand("normal", column);
    return scene.order(build(5, kind)).state.bullets.length;
  };
  expect([-reach - 1, -reach, reach, reach + 1].map((gap) => shotsAt(5 + gap))).toEqual([
    0, 1, 1, 0,
  ]);
});

test.each([
  ["first", 8],
  ["last", 2],
  ["strongest", 3],
  ["nearest", 5],
])("a tower set on the %s turns to that enemy and fires", (rule, column) => {
  const scene = new Scene();
  const enemies = [5, 8, 3, 2, 10].map((at) => scene.stand("normal", at, at === 3 ? 900 : 500));
  const chosen = enemies.find(({ from }) => from === 12 + column);
  scene.order(build(5, "sniper"), target(5, rule));
  expect(scene.state.bullets).toMatchObject([{ target: chosen.id }]);
  const [{ headingX, headingY }] = scene.entities;
  expect(headingX / headingY).toBeCloseTo(column - 5, 1);
});

test.each([
  ["first", 9],
  ["last", 1],
])("the %s is found in a crowd of 100, and of equals the earliest to arrive", (rule, column) => {
  const scene = new Scene();
  const enemies = Array.from({ length: 100 }, (_, index) => scene.stand("normal", index % 11));
  scene.order(build(5, "sniper"), target(5, rule));
  expect(scene.state.bullets).toMatchObject([{ target: enemies[column].id }]);
});

test("a bullet takes time to arrive, and is spent on one enemy", () => {
  const scene = new Scene();
  const pair = [scene.stand("normal", 5, 100), scene.stand("normal", 5, 100)];
  scene.order(build(3, "normal")).wait(0.2);
  expect(pair.map(({ health }) => health)).toEqual([100, 100]);
  expect(scene.wait(0.3).state.bullets).toEqual([]);
  expect(pair.map(({ health }) => health)).toEqual([86, 100]);
});

test("a bullet hits whatever is in its way", () => {
  const scene = new Scene();
  const [shield, aimedAt] = [scene.stand("boss", 6), scene.stand("normal", 7)];
  scene.order(build(3, "sniper")).wait(1);
  expect(shield.health).toBeLessThan(shield.fullHealth);
  expect(aimedAt.health).toBe(aimedAt.fullHealth);
});

test("an enemy pays once however many bullets were coming, and the spare ones fly off", () => {
  const scene = new Scene({ money: 80 });
  scene.stand("normal", 4, 1);
  scene.order(build(3, "normal"), build(5, "normal")).until(() => scene.state.enemies.length === 0);
  expect(scene.state.bullets).toHaveLength(1);
  expect(scene.wait(1).state).toMatchObject({ bullets: [], money: 5 });
});

test.each([
  ["normal", "tanker", 14 - 4, "hit"],
  ["sniper", "boss", 80 - 5, "hit"],
  ["gun", "tanker", 5 - 4, "armour"],
  ["gun", "boss", 1, "armour"],
])("armour comes off a %s tower's hit on a %s, leaving %i", (tower, kind, harm, sound) => {
  const scene = new Scene();
  const enemy = scene.stand(kind, 3);
  scene.order(build(3, tower)).until(() => enemy.health < enemy.fullHealth);
  expect(enemy.fullHealth - enemy.health).toBe(harm);
  expect(scene.heard(sound)).toMatchObject([{ value: enemy.id }]);
});

test.each(ENEMY_KINDS)("killing a %s enemy pays and scores by its kind", (kind) => {
  const scene = new Scene({ money: 40 });
  scene.stand(kind, 3, 1).shield = 0;
  const { pay } = scene.tuning.enemies[kind];
  expect(scene.order(build(3, "normal")).wait(0.3).hud).toMatchObject({
    money: pay,
    score: 10 * pay,
  });
  expect(scene.heard(isBoss(kind) ? "boss-down" : "kill")).toMatchObject([{ value: pay }]);
});

test("a health bar shows the share that is left, and is never empty on the living", () => {
  const scene = new Scene();
  scene.stand("normal", 3, 100).health = 25;
  scene.stand("boss", 4, 100_000).health = 1;
  expect(scene.entities).toMatchObject([
    { type: EntityType.enemy, health: FULL / 4 },
    { type: EntityType.enemy, health: 1 },
  ]);
});
