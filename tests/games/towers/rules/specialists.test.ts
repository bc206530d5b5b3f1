/** What sets the later towers and the specialisations apart. */

import { expect, test } from "vitest";
import { commands } from "../../../../src/games/towers/model/commands.ts";
import { Scene } from "./scene.ts";

const lost = ({ fullHealth, health }) => fullHealth - health;
const row = (scene, kind, columns) => columns.map((column) => scene.stand(kind, column));
const untilHurt = (scene, enemy) => scene.until(() => lost(enemy) > 0);

function speedOver(seconds, scene, enemy) {
  const { x } = enemy;
  scene.wait(seconds);
  return (enemy.x - x) / seconds;
}

test("frost slows everything in its range, and wears off", () => {
  const scene = new Scene();
  const [walker, aircraft] = [scene.put("normal", 3), scene.put("smaller", 2)];
  const { chill } = scene.build(3, "frost");
  expect(speedOver(0.5, scene, walker)).toBeCloseTo(1.2 * (1 - chill.slow));
  expect(speedOver(0.5, scene, aircraft)).toBeCloseTo(2.4 * (1 - chill.slow));
  scene.order(commands.sell(3)).wait(chill.seconds);
  expect(speedOver(0.5, scene, walker)).toBeCloseTo(1.2);
});

test("chills do not add up: the strongest counts", () => {
  const scene = new Scene();
  const enemy = scene.put("normal", 3);
  const { chill } = scene.build(3, "rime");
  scene.build(4, "frost");
  expect(speedOver(1, scene, enemy)).toBeCloseTo(1.2 * (1 - chill.slow));
});

test("a glacier freezes, but no number of them holds an enemy for good", () => {
  const scene = new Scene({ money: 5000 });
  const enemy = scene.put("normal", 3);
  scene.build(3, "glacier");
  expect(speedOver(0.5, scene, enemy)).toBe(0);
  for (const cell of [2, 4, 5]) scene.build(cell, "glacier");
  expect(speedOver(3, scene, enemy)).toBeGreaterThan(0.2);
});

test("rime makes other towers' hits do more, and is credited with the difference", () => {
  const scene = new Scene();
  const enemy = scene.stand("normal", 3);
  const { chill } = scene.build(3, "rime");
  enemy.health = enemy.fullHealth;
  scene.build(4, "sniper");
  untilHurt(scene, enemy);
  expect(lost(enemy)).toBe(80 * (1 + chill.brittle));
  expect(scene.state.ledger.reports[0].aid).toBeCloseTo(80 * chill.brittle);
});

test("a mortar's shell hits all on the ground in its blast, and no aircraft", () => {
  const scene = new Scene();
  const enemies = [...row(scene, "normal", [5, 5, 3]), scene.stand("smaller", 5)];
  const { damage } = scene.build(4, "mortar");
  untilHurt(scene, enemies[0]);
  expect(enemies.map(lost)).toEqual([damage, damage, 0, 0]);
});

test("a mortar holds its fire against aircraft", () => {
  const scene = new Scene();
  scene.stand("smaller", 3);
  scene.build(3, "mortar");
  expect(scene.wait(3).heard("mortar")).toEqual([]);
});

test("a bombard reaches what a mortar of the third tier cannot", () => {
  const scene = new Scene();
  const enemy = scene.stand("normal", 8);
  const { damage } = scene.build(3, "bombard");
  untilHurt(scene, enemy);
  expect(lost(enemy)).toBe(damage);
});

test("a fire pot's fire burns whoever comes to it later, for a while", () => {
  const scene = new Scene();
  const first = scene.stand("normal", 5, 1);
  const { fire } = scene.build(4, "firepot");
  untilHurt(scene, first).order(commands.sell(4));
  const later = scene.stand("normal", 5);
  scene.wait(2 * fire.seconds);
  expect(lost(later) / (fire.damage * fire.seconds)).toBeCloseTo(1, 0);
  expect(scene.state.zones).toEqual([]);
});

test("lightning weakens with each jump, ignores armour, and stops at a gap", () => {
  const scene = new Scene();
  const enemies = row(scene, "ram", [6, 5, 3]);
  const { damage, chain } = scene.build(4, "coil");
  expect(enemies.map(lost)).toEqual([damage, Math.round(damage * chain.keep), 0]);
});

test.each(["coil", "storm"])("a %s strikes as many as its jumps allow, each once", (name) => {
  const scene = new Scene();
  const enemies = row(scene, "normal", Array(15).fill(4));
  const { chain } = scene.build(4, name);
  expect(enemies.filter(lost)).toHaveLength(1 + chain.jumps);
  expect(scene.heard("arc")).toHaveLength(1 + chain.jumps);
});

test("a lance grows while it stays on one enemy, and starts again on the next", () => {
  const scene = new Scene();
  const enemy = scene.stand("normal", 4);
  const { damage, rate, ramp } = scene.build(4, "lance");
  const rival = scene.stand("normal", 5);
  scene.wait(ramp.seconds + 0.1);
  const before = lost(enemy);
  scene.wait(1);
  expect([lost(enemy) - before, lost(rival)]).toEqual([rate * damage * ramp.times, 0]);
  untilHurt(scene.order(commands.target(4, "first")), rival);
  expect(lost(rival)).toBeLessThan(1.5 * damage);
});

test("a battery has one shot for each of three enemies", () => {
  const fired = (count) => {
    const scene = new Scene();
    row(scene, "normal", [2, 3, 5, 6].slice(0, count));
    scene.build(4, "battery");
    return new Set(scene.state.bullets.map(({ target }) => target)).size;
  };
  expect([1, 2, 3, 4].map(fired)).toEqual([1, 2, 3, 3]);
});

test("a breaker takes armour off for good, and for every tower", () => {
  const scene = new Scene();
  const ram = scene.stand("ram", 4);
  scene.build(4, "breaker");
  scene.wait(5).order(commands.sell(4)).wait(1);
  ram.health = ram.fullHealth;
  const { damage } = scene.build(4, "gun");
  untilHurt(scene, ram);
  expect(lost(ram)).toBe(damage);
});

test("a giant slayer adds a part of its target's full health", () => {
  const scene = new Scene();
  const enemy = scene.stand("normal", 4, 100_000);
  const { damage, slay } = scene.build(4, "slayer");
  untilHurt(scene, enemy);
  expect(lost(enemy)).toBe(damage + slay * 100_000);
});

test("a skewer's bolt goes through several, and hits each once", () => {
  const scene = new Scene();
  const enemies = row(scene, "normal", Array(8).fill(4));
  const { damage, pierce } = scene.build(0, "skewer");
  scene.wait(1);
  const hurt = enemies.map(lost).filter(Boolean);
  expect(new Set(hurt)).toEqual(new Set([damage]));
  expect(hurt.length).toBeGreaterThan(1);
  expect(hurt.length).toBeLessThanOrEqual(pierce);
});

test.each([
  ["smaller", 3],
  ["normal", 1],
])("flak hits a %s enemy %i times as hard", (kind, times) => {
  const scene = new Scene();
  const enemy = scene.stand(kind, 4);
  const { damage } = scene.build(4, "flak");
  untilHurt(scene, enemy);
  expect(lost(enemy)).toBe(times * damage);
});

test.each([
  ["normal", 0],
  ["tanker", 4],
])("a flamer leaves a %s enemy burning, less %i of armour four times a second", (kind, armour) => {
  const scene = new Scene();
  const enemy = scene.stand(kind, 4);
  const { burn } = scene.build(4, "flamer");
  untilHurt(scene, enemy).order(commands.sell(4)).wait(0.5);
  enemy.health = enemy.fullHealth;
  scene.wait(1);
  expect(lost(enemy)).toBe(burn.damage - 4 * armour);
});

test("beacons speed up the towers in their range, by the best one's rate alone", () => {
  const shots = (...beacons) => {
    const scene = new Scene({ money: 5000 });
    scene.stand("normal", 4, 100_000);
    for (const [cell, name] of beacons) scene.build(cell, name);
    scene.build(4, "gun");
    return scene.wait(20).heard("gun").length / 140;
  };
  expect(shots([10, "beacon"])).toBeCloseTo(1, 1);
  expect(shots([3, "beacon"], [5, "beacon"])).toBeCloseTo(1.12, 1);
  expect(shots([3, "beacon"], [5, "drum"])).toBeCloseTo(1.55, 1);
});

test("a war drum lengthens a tower's range for as long as it stands", () => {
  const scene = new Scene();
  const { range } = scene.build(4, "normal");
  const { aura } = scene.build(5, "drum");
  expect(scene.hud.towers[0].range).toBeCloseTo(range * (1 + aura.range));
  expect(scene.order(commands.sell(5)).hud.towers[0].range).toBe(range);
});

test("a kill near toll houses pays one toll, which does not score", () => {
  const scene = new Scene();
  for (const cell of [3, 5]) scene.build(cell, "toll");
  scene.build(4, "normal");
  const { money } = scene.hud;
  untilHurt(scene, scene.stand("tanker", 4, 1));
  expect(scene.hud).toMatchObject({ money: money + 12 + 6, score: 120 });
});
