/** Hearts, winning and losing, score, medals, and what a run carries on. */

import { expect, test } from "vitest";
import { commands } from "../../../../src/games/towers/model/commands.ts";
import { BOSSES, ENEMY_KINDS } from "../../../../src/games/towers/model/kinds.ts";
import { group, Scene } from "./scene.ts";

const RETURNING = BOSSES.slice(1);

test.each(RETURNING)("the %s takes one heart and comes in again, as hurt as before", (kind) => {
  const scene = new Scene({ waves: [[group(1, kind)]] }).start();
  scene.state.enemies[0].health -= 100;
  const { health, fullHealth } = scene.state.enemies[0];
  scene.tuning.enemies[kind].stealth = undefined;
  scene.until(() => scene.hud.hearts === 4);
  expect(scene.state.enemies).toMatchObject([{ kind, health, fullHealth, x: 0.5 }]);
  expect(scene.finish().outcome).toBe("lost");
});

test.each(ENEMY_KINDS.filter((kind) => !RETURNING.includes(kind)))(
  "a %s enemy that gets through takes one heart and pays nothing",
  (kind) => {
    const scene = new Scene({ waves: [[group(1, kind)]] }).start();
    scene.finish();
    expect(scene.hud).toMatchObject({ hearts: 4, money: 1000 });
    expect(scene.heard("leak")).toMatchObject([{ x: 11.5, y: 1.5 }]);
  },
);

test.each([5, 9])("the round is lost with the fifth heart, in a last wave of %i", (count) => {
  const result = new Scene({ waves: [[group(count)]] }).start().finish();
  expect(result).toMatchObject({ outcome: "lost", score: 0, medals: [], details: { hearts: 0 } });
});

test("a clear road wins nothing while a wave is still to come", () => {
  const scene = new Scene({ waves: [[group(1)], [group(1)]] }).start().wait(12);
  expect(scene.state).toMatchObject({ enemies: [], outcome: null });
  expect(scene.finish().outcome).toBe("won");
});

test("once the round is decided, nothing moves and no command counts", () => {
  const scene = new Scene({ waves: [[group(9)]] }).start();
  const { enemies } = structuredClone(scene.until(() => scene.hud.outcome).state);
  scene.order(commands.build(3, "gun")).finish();
  expect(scene.state).toMatchObject({ enemies, towers: [], money: 1000 });
});

test.each([
  [5, ["bronze", "silver", "gold"]],
  [4, ["bronze", "silver"]],
  [3, ["bronze", "silver"]],
  [2, ["bronze"]],
  [1, ["bronze"]],
])("keeping %i hearts earns %j", (hearts, medals) => {
  const scene = new Scene({ carry: { hearts, score: 0 } }).order(commands.build(3, "sniper"));
  expect(scene.start().finish().medals).toEqual(medals);
});

test("score counts kills, early calls and hearts kept, and carries on with the hearts", () => {
  const scene = new Scene({ waves: [[group(1)], [group(1)]], carry: { hearts: 3, score: 7000 } });
  scene.order(commands.build(3, "sniper"), commands.build(9, "sniper")).start().start();
  const points = { kills: 100, early: 160, hearts: 1500 };
  expect(scene.finish()).toMatchObject({
    score: 1760,
    carry: { hearts: 3, score: 8760 },
    details: { points, kills: { normal: 2 }, waves: 2 },
  });
});

test.each([1, 5, 9, 13, 17])("level %i opens an act, with five hearts and no score", (level) => {
  const carry = { hearts: 2, score: 50 };
  expect(new Scene({ level, carry }).hud).toMatchObject({ hearts: 5, score: 0 });
  expect(new Scene({ level: level + 1, carry }).hud).toMatchObject(carry);
});

test("each level brings its own money, whatever is carried in", () => {
  const { hud } = new Scene({ money: 120, carry: { hearts: 2, score: 50, money: 900 } });
  expect(hud).toMatchObject({ money: 120, hearts: 2, score: 50 });
});

test.each([undefined, { hearts: 0, score: 9 }, { hearts: 6, score: 9 }, "rubbish"])(
  "a level played with the carry %j starts with five hearts",
  (carry) => {
    expect(new Scene({ carry }).hud).toMatchObject({ hearts: 5, score: 0 });
  },
);

test.each([
  [7, []],
  [8, ["bronze"]],
  [12, ["bronze", "silver"]],
  [16, ["bronze", "silver", "gold"]],
])("falling in wave %i of the endless mode earns %j", (wave, medals) => {
  const scene = new Scene({ mode: "endless", waves: [[group(9)]] }).start();
  scene.state.wave = wave;
  expect(scene.finish()).toMatchObject({ outcome: "lost", medals, details: { waves: wave } });
});

test("the enemies left are those on the road and those still to arrive", () => {
  const scene = new Scene({ waves: [[group(3)]] }).start();
  expect(scene.hud.enemiesLeft).toBe(3);
  expect(scene.until(() => scene.hud.hearts === 4).hud.enemiesLeft).toBe(2);
});
