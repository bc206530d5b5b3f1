import { describe, expect, test } from "vitest";
import { BONUS_KINDS, Flag } from "../../../../src/games/tanks/model/snapshot.ts";
import { dropBonus } from "../../../../src/games/tanks/rules/steps/drop-bonus.ts";
import { range } from "../../../worker/rounds.ts";
import { SILENCE } from "./endless-round.ts";
import { overlapping } from "./referee.ts";
import { at, cellOf, rowsOf, Scene } from "./scene.ts";

const FIELD = `
  b......
  .......
  .......
  1......`;

function killCarrier(picture, seed = 1) {
  const scene = new Scene(picture, { seed });
  scene.enemy.carrier = true;
  return scene.shoot();
}

describe("dropping", () => {
  test("a carrier flashes, and drops a bonus when destroyed", () => {
    const scene = new Scene(FIELD);
    scene.enemy.carrier = true;
    expect(scene.shows(scene.enemy, Flag.carrier)).toBe(true);
    expect(scene.shoot().state.bonuses).toHaveLength(1);
  });

  test("other enemies drop nothing", () => {
    expect(new Scene(FIELD).shoot().state.bonuses).toEqual([]);
  });

  test("all seven kinds drop", () => {
    const kinds = range(80).map((seed) => killCarrier(FIELD, seed).state.bonuses[0].kind);
    expect(new Set(kinds)).toEqual(new Set(BONUS_KINDS));
    expect(BONUS_KINDS).toHaveLength(7);
  });

  test("a bonus lasts 10 s and blinks for the last 2", () => {
    const scene = killCarrier(FIELD);
    expect(scene.timeUntil(() => scene.shows(scene.state.bonuses[0], Flag.expiring))).toBe(8);
    expect(scene.timeUntil(() => scene.state.bonuses.length === 0)).toBe(2);
  });

  test.each(["~", "@", "#"])("a bonus never lands beyond a barrier of %s", (barrier) => {
    const picture = "b..|.... ...|.... 1..|....".replaceAll("|", barrier);
    for (const seed of range(30)) {
      expect(cellOf(killCarrier(picture, seed).state.bonuses[0])[0]).toBeLessThan(3);
    }
  });

  test("with no tank on the field, it lands on the side of a player who will return", () => {
    const scene = new Scene("1...@...2");
    scene.player.lives = 1;
    dropBonus(scene.strike(0).strike(1).state, SILENCE);
    expect(cellOf(scene.state.bonuses[0])[0]).toBeGreaterThan(4);
  });
});

describe("picking up", () => {
  test.each(BONUS_KINDS)("a %s scores 500", (kind) => {
    const scene = new Scene(FIELD).give(kind);
    expect(scene.player).toMatchObject({ bonuses: 1, bonusPoints: 500 });
    expect([scene.state.bonuses.length, scene.heard(kind).length]).toEqual([0, 1]);
  });

  test("a player picks a bonus up by driving over it, and an enemy does not", () => {
    const scene = new Scene("1..b");
    scene.state.bonuses = [2, 3].map((column) => ({
      id: 90 + column,
      ...at(column, 0),
      kind: "star",
      left: 600,
    }));
    expect(scene.play(2, ["right"]).state.bonuses.map(cellOf)).toEqual([[3, 0]]);
  });

  test("a helmet shields for 8 s", () => {
    expect(new Scene(FIELD).give("helmet").play(7.9).strike().player.lives).toBe(3);
    expect(new Scene(FIELD).give("helmet").play(8).strike().player.lives).toBe(2);
  });

  test("a clock stops every enemy from moving and firing for 8 s", () => {
    const scene = new Scene("b.f.B ..... @@@@@ 1....", { enemiesDrive: true, enemiesFire: true });
    scene.give("clock");
    expect(scene.shows(scene.enemy, Flag.frozen)).toBe(true);
    expect(
      scene.step().timeUntil(() => scene.state.enemies.some(({ moving }) => moving)),
    ).toBeCloseTo(8, 1);
    expect(scene.heard("enemy-fire")).toEqual([]);
  });

  test("the HUD counts down the seconds left of a clock and a shovel", () => {
    const scene = new Scene(FIELD);
    expect(scene.hud.timers).toEqual({ clock: 0, shovel: 0 });
    expect(scene.give("clock").give("shovel").hud.timers).toEqual({ clock: 8, shovel: 20 });
    expect(scene.timeUntil(() => scene.hud.timers.clock === 0)).toBeCloseTo(8, 1);
    expect(scene.step().hud.timers).toEqual({ clock: 0, shovel: 12 });
  });

  test("a star gives the next tier, up to the fourth", () => {
    const scene = new Scene(FIELD);
    expect(range(4).map(() => scene.give("star").player.tier)).toEqual([2, 3, 4, 4]);
  });

  test("a grenade destroys every enemy on the field, for no points", () => {
    const scene = new Scene("bfpa 1...").give("grenade");
    expect([scene.state.enemies.length, scene.hud.enemiesLeft]).toEqual([0, 20]);
    expect(scene.player.killPoints).toBe(0);
  });

  test("a tank gives one more life", () => {
    expect(new Scene(FIELD).give("tank").player.lives).toBe(4);
  });

  test("a pistol gives the top tier and two more lives", () => {
    expect(new Scene(FIELD).give("pistol").player).toMatchObject({ tier: 4, lives: 5 });
  });

  test("lives stop at 99", () => {
    const scene = new Scene(FIELD, { carry: [{ lives: 98, tier: 1, score: 0 }] });
    expect(scene.give("pistol").give("tank").player.lives).toBe(99);
  });
});

describe("the shovel", () => {
  const FORT = `
    1..#.
    .###.
    .#E#.`;
  const count = (scene, symbol) => scene.quarters().join("").split(symbol).length - 1;

  test("turns the walls round the eagle to steel, and no others", () => {
    expect(new Scene(FORT).give("shovel").quarters()).toEqual(
      rowsOf(`
      ......##..
      ......##..
      ..@@@@@@..
      ..@@@@@@..
      ..@@EE@@..
      ..@@EE@@..`),
    );
  });

  test.each([
    ["in a corner", "E.. ..1", "EE@... EE@... @@@... ......"],
    ["on the right edge", "... 1.E ...", "...... ...@@@ ...@EE ...@EE ...@@@ ......"],
    ["in the open", "1... ..E. ....", "........ ...@@@@. ...@EE@. ...@EE@. ...@@@@. ........"],
  ])("walls in an eagle %s", (_, picture, walls) => {
    expect(new Scene(picture).give("shovel").quarters()).toEqual(rowsOf(walls));
  });

  test("lasts 20 s and blinks for the last 4", () => {
    const scene = new Scene(FORT).give("shovel");
    expect(scene.timeUntil(() => scene.hud.fortExpiring)).toBeCloseTo(16, 1);
    expect(scene.timeUntil(() => count(scene, "@") === 0)).toBe(4);
    expect(scene.hud.fortExpiring).toBe(false);
  });

  test("leaves the wall mended, in brick", () => {
    const scene = new Scene(FORT).shellFrom(at(2, 0)).shellFrom(at(2, 0));
    expect(scene.give("shovel").play(20).quarters()).toEqual(new Scene(FORT).quarters());
  });

  test("keeps shells off the eagle", () => {
    const scene = new Scene(FORT).give("shovel");
    for (const _ of range(5)) scene.shellFrom(at(2, 0));
    expect(scene.hud.eagleStands).toBe(true);
  });

  test("waits for a tank to leave before it builds there", () => {
    const scene = new Scene("E.1.. .....").play(1, ["left"]).give("shovel");
    expect(overlapping(scene.state)).toEqual([]);
    expect(count(scene.play(1, ["right"]), "@")).toBe(5);
  });
});
