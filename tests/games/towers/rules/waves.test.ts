/** Start, the preview, early calls, difficulties and the endless mode. */

import { expect, test } from "vitest";
import { ENDLESS } from "../../../../src/games/towers/info.ts";
import { healthFactorAt, waveAt } from "../../../../src/games/towers/model/waves.ts";
import { MAX_ENEMIES } from "../../../../src/games/towers/rules/steps/spawn-enemy.ts";
import { DIFFICULTIES } from "../../../../src/shared/round.ts";
import { group, Scene, setupOf } from "./scene.ts";

const waves = [[group(2, "tanker", 2)], [group(2), group(1, "smaller"), group(1)]];

test("nothing comes until Start, which pays nothing", () => {
  const scene = new Scene({ waves }).wait(60);
  expect(scene.state.enemies).toEqual([]);
  expect(scene.hud.next).toMatchObject({ isReady: true, seconds: null, bonus: 0 });
  expect(scene.start().hud).toMatchObject({ wave: 1, money: 1000 });
  expect(scene.state.enemies).toHaveLength(1);
});

test("a wave's enemies come in order, at their group's interval", () => {
  const scene = new Scene({ waves: [[group(2, "tanker", 2), group(2, "boss", 0.5)]] }).start();
  const times = [2, 3, 4].map((count) => scene.until(() => scene.state.arrived === count).run.tick);
  expect(times).toEqual([121, 241, 271]);
  expect(scene.state.enemies.map(({ kind }) => kind)).toEqual(["tanker", "tanker", "boss", "boss"]);
});

test("the preview counts the next wave by kind, and there is none after the last", () => {
  const scene = new Scene({ waves }).start();
  expect(scene.hud.next).toEqual({
    enemies: [
      { kind: "normal", count: 3 },
      { kind: "smaller", count: 1 },
    ],
    isReady: false,
    seconds: null,
    bonus: 0,
  });
  expect(scene.wait(2).start().hud.next).toBeNull();
});

test("the next wave comes by itself after a rest, and then pays nothing", () => {
  const scene = new Scene({ waves }).start().wait(2);
  expect(scene.hud.next.seconds).toBe(16);
  expect(scene.wait(15.9).hud.wave).toBe(1);
  expect(scene.wait(0.1).hud).toMatchObject({ wave: 2, money: 1000, score: 0 });
});

test("calling a wave early pays and scores for each second given up", () => {
  const scene = new Scene({ waves }).start().wait(2 + 6);
  expect(scene.hud.next.bonus).toBe(10);
  expect(scene.start().hud).toMatchObject({ wave: 2, money: 1010, score: 100 });
});

test.each([
  [1, 65],
  [5, 72],
  [9, 75],
])("on level %i an enemy of 60 health has %i in the next wave", (level, second) => {
  const scene = new Scene({ level, waves: [[group(1)], [group(1)]] }).start().start();
  expect(scene.state.enemies.map(({ health }) => health)).toEqual([60, second]);
});

test("difficulty sets the enemies' health and the starting money", () => {
  const states = DIFFICULTIES.map((difficulty) => new Scene({ difficulty }).start().state);
  expect(states.map(({ enemies }) => enemies[0].health)).toEqual([30, 60, 78]);
  expect(states.map(({ money }) => money)).toEqual([2000, 1000, 1000]);
});

test("in the endless mode the waves come round again, thicker and healthier", () => {
  const setup = setupOf({ level: 1, waves, mode: ENDLESS });
  expect(waveAt(setup, 3)).toEqual([group(4, "tanker", 1)]);
  expect(healthFactorAt(setup, 7)).toBeCloseTo((1 + 6 * 0.08) * 1.07 ** 5);
  expect(healthFactorAt(setup, 1_000_000)).toBe(1e9);
});

test("the endless mode cannot be won", () => {
  expect(new Scene({ mode: ENDLESS }).start().finish().outcome).toBe("lost");
});

test("arrivals wait while the road is full", () => {
  const scene = new Scene({ waves: [new Array(6).fill(group(200, "boss", 0.05))] });
  scene.tuning.enemies.boss.speed = 0.1;
  expect(scene.start().wait(55).state.enemies).toHaveLength(MAX_ENEMIES);
  expect(scene.state.arrivals).toHaveLength(1200 - MAX_ENEMIES);
});

test("the music follows building, waves and a boss, and stops at the end", () => {
  const scene = new Scene({ waves: [[group(1), group(1, "boss")]] });
  scene.tick().start().finish();
  const tracks = scene.events.filter(({ kind }) => kind === "music").map(({ name }) => name);
  expect(tracks).toEqual(["menu", "waves", "boss-wave", null]);
});
