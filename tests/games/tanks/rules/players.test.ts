import { describe, expect, test } from "vitest";
import { Flag } from "../../../../src/games/tanks/model/snapshot.ts";
import { at, cellOf, Scene } from "./scene.ts";

describe("appearing", () => {
  const arriving = () => new Scene("1....", { playersAppear: true }).step();

  test("takes 1.3 s, in which a tank can neither move nor fire", () => {
    const moving = arriving();
    expect(moving.shows(moving.tank, Flag.appearing)).toBe(true);
    expect(moving.timeUntil(() => cellOf(moving.tank)[0] > 0, ["right"])).toBe(1.3);
    const firing = arriving();
    expect(firing.timeUntil(() => firing.heard("fire").length, ["fire"])).toBe(1.3);
  });

  test("is followed by 4 s of shield", () => {
    const scene = arriving().play(1.3);
    expect(scene.timeUntil(() => !scene.shows(scene.tank, Flag.shielded))).toBe(4);
  });

  test("neither a tank that is appearing nor a shielded one can be hurt", () => {
    expect(arriving().strike().play(2).strike().player.lives).toBe(3);
  });

  test("a player whose spawn is taken appears at the other", () => {
    const scene = new Scene("1.2b", { players: 1, playersAppear: true });
    Object.assign(scene.enemy, at(0, 0));
    expect(cellOf(scene.step().tank)).toEqual([2, 0]);
  });

  test("with both spawns taken, a player waits", () => {
    const scene = new Scene("1.b", { playersAppear: true });
    Object.assign(scene.enemy, at(0.5, 0));
    expect(scene.play(3).player.tank).toBeNull();
    Object.assign(scene.enemy, at(2, 0));
    expect(cellOf(scene.step().tank)).toEqual([0, 0]);
  });
});

describe("death", () => {
  test.each([1, 2, 3])("at tier %i costs a life and resets the tier", (tier) => {
    const scene = new Scene("1");
    scene.player.tier = tier;
    expect(scene.strike().player).toMatchObject({ tank: null, lives: 2, tier: 1 });
  });

  test("is followed by a new, shielded tank at the spawn", () => {
    const scene = new Scene("1....").play(1, ["right"]).strike().play(2);
    expect(cellOf(scene.tank)).toEqual([0, 0]);
    expect(scene.shows(scene.tank, Flag.shielded)).toBe(true);
  });

  test("tier 4 survives one hit", () => {
    const scene = new Scene("1");
    scene.player.tier = 4;
    expect(scene.strike().player).toMatchObject({ lives: 3, tier: 3 });
    expect(scene.strike().player.lives).toBe(2);
  });
});

describe("friendly fire", () => {
  const shootPartner = (friendlyFire, difficulty = "normal") =>
    new Scene("2.... ..... 1....", { options: { friendlyFire }, difficulty }).shoot();

  test.each([undefined, "stun", "nonsense"])("set to %s stops a partner for a time", (choice) => {
    const scene = shootPartner(choice);
    const { tank, lives } = scene.partner;
    expect([lives, scene.shows(tank, Flag.stunned)]).toEqual([3, true]);
    expect(scene.timeUntil(() => cellOf(tank)[0] > 0, [], ["right"])).toBe(1.5);
  });

  test("set to lethal destroys a partner, for no points", () => {
    const scene = shootPartner("lethal");
    expect([scene.partner.lives, scene.hud.players[0].score]).toEqual([2, 0]);
  });

  test("set to off does nothing", () => {
    expect(shootPartner("off").partner).toMatchObject({ lives: 3, tank: { stun: 0 } });
  });

  test("is off on easy, whatever the setting", () => {
    expect(shootPartner("lethal", "easy").partner).toMatchObject({ lives: 5, tank: { stun: 0 } });
  });
});

describe("auto-fire", () => {
  const shotsIn = (picture) => new Scene(picture).play(1, ["auto-fire"]).heard("fire");

  test("fires for the player who has it on, and not for the other", () => {
    const shots = new Scene("@@ 12").play(1, [], ["auto-fire"]).heard("fire");
    expect(shots.map(({ player }) => player)).toEqual([1, 1, 1, 1, 1]);
  });

  test.each([
    ["the eagle", "E . . 1"],
    ["the eagle's wall", "E# .. .. .1"],
    ["the eagle with an enemy in front", "E . a . 1"],
    ["a partner", "2 . 1"],
    ["a partner with an enemy behind", "b 2 . 1"],
  ])("holds its fire when facing %s", (_, picture) => {
    expect(shotsIn(picture)).toEqual([]);
  });

  test.each([
    ["an enemy in front of a partner", "2 . a . 1"],
    ["steel in front of a partner", "2 @ . 1"],
  ])("fires at %s", (_, picture) => {
    expect(shotsIn(picture)).not.toEqual([]);
  });
});

describe("borrowing a life", () => {
  function playerIsOut(partnerLives, ...held) {
    const scene = new Scene("1.2");
    scene.player.lives = 1;
    scene.partner.lives = partnerLives;
    return scene.strike().play(0.1).play(1, held);
  }
  const livesIn = (scene) => scene.hud.players.map(({ lives }) => lives);

  test("a player who is out takes a partner's spare life by pressing fire", () => {
    const scene = playerIsOut(3);
    expect(scene.hud.players.map(({ canBorrow }) => canBorrow)).toEqual([true, false]);
    expect(livesIn(scene.step(["fire"]))).toEqual([1, 2]);
    expect(scene.player.tank).not.toBeNull();
  });

  test("a partner's last life is not spare", () => {
    const scene = playerIsOut(1);
    expect(scene.hud.players[0].canBorrow).toBe(false);
    expect(livesIn(scene.step(["fire"]))).toEqual([0, 1]);
  });

  test.each(["fire", "auto-fire"])("%s still held from the fight borrows nothing", (action) => {
    expect(livesIn(playerIsOut(3, action))).toEqual([0, 3]);
  });

  test("a player who has a life cannot borrow", () => {
    expect(livesIn(new Scene("1.2").strike().step(["fire"]))).toEqual([2, 3]);
  });
});
