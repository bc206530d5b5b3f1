/** The question that each later enemy asks, and its answer. */

import { expect, test } from "vitest";
import { commands } from "../../../../src/games/towers/model/commands.ts";
import { Scene } from "./scene.ts";

const kinds = ({ state }) => state.enemies.map(({ kind }) => kind);

test("a hare sprints in bursts, unless it is chilled", () => {
  const distance = (...frosts) => {
    const scene = new Scene();
    const hare = scene.put("sprinter", 1);
    for (const cell of frosts) scene.build(cell, "frost");
    scene.wait(2.4);
    return { cells: hare.x - 1.5, sprints: scene.heard("sprint").length };
  };
  expect(distance()).toEqual({ cells: expect.closeTo(1.1 * (1.2 + 4 * 1.2), 0), sprints: 1 });
  expect(distance(2)).toEqual({ cells: expect.closeTo(1.1 * 0.65 * 2.4, 0), sprints: 0 });
});

test("a cart breaks into six mice where it falls, and they run on", () => {
  const scene = new Scene();
  scene.stand("splitter", 4, 200);
  scene.build(4, "slayer");
  scene.until(() => scene.heard("split").length > 0).order(commands.sell(4));
  expect(kinds(scene)).toEqual(Array(6).fill("swarm"));
  expect(scene.state.enemies.map(({ x }) => Math.floor(x))).toEqual(Array(6).fill(4));
  expect(scene.wait(10).hud.hearts).toBe(0);
});

test("the queen lets out a litter for each eighth of her health", () => {
  const scene = new Scene();
  const queen = scene.stand("queen", 4, 8000);
  queen.health = 6001;
  scene.build(4, "normal");
  scene.until(() => queen.health < 6000);
  expect(kinds(scene)).toEqual(["queen", ...Array(20).fill("swarm")]);
});

test("a shield takes hits first, and grows back once it is left alone", () => {
  const scene = new Scene();
  const bearer = scene.stand("shielded", 4);
  scene.build(4, "sniper");
  scene.wait(0.5).order(commands.sell(4));
  expect(bearer).toMatchObject({ shield: bearer.fullShield - 80, health: bearer.fullHealth });
  scene.wait(0.75);
  expect(bearer.shield).toBe(bearer.fullShield - 80);
  scene.wait(2);
  expect(bearer.shield).toBe(bearer.fullShield);
});

test("lightning does four times as much to a shield", () => {
  const scene = new Scene();
  const bearer = scene.stand("shielded", 4);
  const { damage } = scene.build(4, "coil");
  expect(bearer.fullShield - bearer.shield).toBe(4 * damage);
});

test("a ram takes half a chill, and neither ice nor a barricade stops it", () => {
  const scene = new Scene().start();
  const ram = scene.put("ram", 4);
  const { chill } = scene.build(4, "glacier");
  scene.order(commands.cast(17, "barricade"));
  const { x } = ram;
  scene.wait(2);
  expect(ram.x - x).toBeCloseTo(2 * 0.65 * (1 - chill.slow / 2));
});

test("a shade is seen by a tower beside it, and by all once a beacon is near", () => {
  const scene = new Scene();
  scene.stand("hidden", 4);
  scene.build(7, "sniper");
  scene.build(4, "normal");
  expect(scene.wait(1).heard("cannon")).not.toEqual([]);
  expect(scene.heard("sniper")).toEqual([]);
  scene.build(3, "beacon");
  expect(scene.heard("reveal")).toHaveLength(1);
  expect(scene.heard("sniper")).toHaveLength(1);
});

test("a shade that burns cannot hide", () => {
  const scene = new Scene();
  const shade = scene.stand("hidden", 4);
  scene.build(4, "flamer");
  scene.wait(0.5).order(commands.sell(4));
  expect(shade.isHidden).toBe(false);
  scene.wait(4);
  expect(shade.isHidden).toBe(true);
});

test("a tinker mends those near it, but no tinker, and nothing that burns", () => {
  const scene = new Scene();
  scene.stand("healer", 4, 100);
  const [near, far, tinker, burning] = [
    ["normal", 3],
    ["normal", 0],
    ["healer", 5],
    ["normal", 3],
  ].map(([kind, column]) => Object.assign(scene.stand(kind, column), { health: 500 }));
  burning.burn = { amount: 4, ticks: 600, source: { buyers: [0], report: null, boost: null } };
  scene.wait(1.6);
  expect([near, far, tinker].map(({ health }) => health)).toEqual([520, 500, 500]);
  expect(burning.health).toBeLessThan(500);
});

test("the phantom hides those near it, and mends only in the dark", () => {
  const scene = new Scene();
  const phantom = Object.assign(scene.stand("phantom", 4), { health: 5000 });
  const escort = [scene.stand("normal", 5), scene.stand("normal", 7)];
  scene.wait(1);
  expect(phantom.health).toBe(5200);
  expect(escort.map(({ isHidden }) => isHidden)).toEqual([true, false]);
  scene.build(4, "beacon");
  scene.wait(1);
  expect(phantom).toMatchObject({ health: 5200, isHidden: false });
});

test.each([
  ["jammer", [4]],
  ["clockmaker", [3, 4, 5]],
])("the %s stops the dearest weapons near it for a while", (kind, cells) => {
  const scene = new Scene({ money: 5000 });
  const names = { 2: "normal", 3: "gun", 4: "mortar", 5: "gun", 11: "slayer", 28: "drum" };
  for (const [cell, name] of Object.entries(names)) scene.build(Number(cell), name);
  const enemy = scene.stand(kind, 4, 1e6);
  const stopped = () => scene.state.towers.filter(({ jammed }) => jammed > 0);
  scene.until(() => stopped().length > 0);
  expect(stopped()).toMatchObject(cells.map((cell) => ({ cell, target: null })));
  enemy.health = 0;
  scene.wait(scene.tuning.enemies[kind].jam.seconds);
  expect(stopped()).toEqual([]);
});
