/** The barrage, the barricade and the rally. */

import { expect, test } from "vitest";
import { commands } from "../../../../src/games/towers/model/commands.ts";
import { group, Scene } from "./scene.ts";

const { cast, plan } = commands;

/** Its one enemy stays at the entrance, so the round goes on. */
function started(choices = {}) {
  const scene = new Scene({ waves: [[group(1, "flyer")]], ...choices });
  scene.tuning.enemies.flyer.speed = 0;
  return scene.start();
}

test("a barrage lands after a moment, on armour, aircraft and the hidden alike", () => {
  const scene = started();
  const enemies = ["ram", "smaller", "hidden"].map((kind) => scene.stand(kind, 5, 100));
  const clear = scene.stand("normal", 7, 100);
  scene.order(cast(17, "barrage")).wait(0.5);
  expect(enemies.map(({ health }) => health)).toEqual([100, 100, 100]);
  scene.wait(0.2);
  expect([...enemies, clear].map(({ health }) => health)).toEqual([30, 30, 30, 100]);
  expect(scene.state.ledger.barrages).toEqual({ damage: 210, kills: 0 });
});

test("a barrage's kill pays, and scores for whoever aimed it", () => {
  const scene = started({ players: 2 });
  scene.stand("normal", 5, 1);
  const { hud } = scene.tick([], [cast(17, "barrage")]).wait(1);
  expect(hud).toMatchObject({ money: 1005, players: [{ share: 0 }, { share: 50 }] });
});

test("a barricade holds walkers until it falls, and not aircraft or those who have passed", () => {
  const scene = started();
  const [walker, aircraft, past] = [
    scene.put("normal", 3),
    scene.put("smaller", 0),
    scene.put("tanker", 6),
  ];
  scene.order(cast(17, "barricade")).wait(4);
  expect(walker.x).toBeLessThan(5.5);
  expect(Math.min(aircraft.x, past.x)).toBeGreaterThan(9);
  scene.wait(3);
  expect(walker.x).toBeGreaterThan(6);
});

test("a rally frees a jammed tower, doubles its rate, and keeps it from being jammed", () => {
  const scene = started();
  scene.build(5, "gun");
  scene.stand("jammer", 5);
  scene.until(() => scene.heard("jam").length > 0).events.length = 0;
  scene.order(cast(5, "rally")).wait(5);
  expect(scene.heard("gun").length / (5 * 7)).toBeCloseTo(2, 1);
  expect(scene.heard("jam")).toEqual([]);
});

test("an ability is ready again after its cooldown, which stands still in a planning pause", () => {
  const scene = started().order(cast(3, "barrage"), plan(true)).wait(60);
  expect(scene.hud.players[0].cooldowns).toEqual({ barrage: 35, barricade: 0, rally: 0 });
  expect(scene.order(plan(false)).wait(34).heard("ready")).toEqual([]);
  expect(scene.wait(1).heard("ready")).toHaveLength(1);
  expect(scene.order(cast(3, "barrage")).hud.refusal).toBeNull();
});

test("each of several players has their own, and waits twice as long", () => {
  const { hud } = started({ players: 3 }).tick([], [cast(3, "barrage")], [cast(3, "barrage")]);
  expect(hud.players.map(({ cooldowns }) => cooldowns.barrage)).toEqual([0, 70, 70]);
});
