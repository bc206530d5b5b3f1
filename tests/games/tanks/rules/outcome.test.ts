import { describe, expect, test } from "vitest";
import { at, Scene } from "./scene.ts";

const LAST_ENEMY = `
  b....
  ..###
  1.#E#`;
const lastStand = (options = {}) => new Scene(LAST_ENEMY, { reserve: {}, ...options });
const finish = (scene) => scene.shoot().play(3).result;

describe("winning and losing", () => {
  test("destroying every enemy wins", () => {
    expect(finish(lastStand())).toMatchObject({ outcome: "won", score: 100 });
  });

  test("an empty field is no win while enemies are still to come", () => {
    expect(finish(lastStand({ reserve: { basic: 1 } }))).toBeNull();
  });

  test("the result comes a moment after the deciding shot", () => {
    const scene = lastStand().shoot();
    expect(scene.hud.outcome).toBe("won");
    expect(scene.timeUntil(() => scene.result)).toBe(2.2);
  });

  test("a hit on the eagle loses", () => {
    const { result } = new Scene("1. .E").shellFrom(at(1, 0)).play(3);
    expect(result).toMatchObject({ outcome: "lost", medals: [], details: { eagleStands: false } });
  });

  test("the result tells whether the eagle fell to a player's own shell", () => {
    expect(new Scene("E . 1").shoot().play(3).result.details.isOwnGoal).toBe(true);
    expect(new Scene("1. .E").shellFrom(at(1, 0)).play(3).result.details.isOwnGoal).toBe(false);
  });

  test("the round is lost when every player is out of lives, and no sooner", () => {
    const life = { lives: 1, tier: 1, score: 0 };
    const scene = new Scene("1.2", { carry: [life, life] });
    expect(scene.strike(0).play(5).result).toBeNull();
    expect(scene.strike(1).play(5).result.outcome).toBe("lost");
  });

  test("a shell still in flight cannot undo a win", () => {
    const { result } = lastStand().shoot().strike().shellFrom(at(3, 2)).play(3);
    expect(result).toMatchObject({
      outcome: "won",
      carry: [{ lives: 3 }],
      details: { eagleStands: true },
    });
  });

  test("the result tells kills by kind, and points from kills and bonuses", () => {
    const scene = new Scene("f p 1", { reserve: {} }).give("helmet").shoot();
    expect(finish(scene).details.players).toEqual([
      {
        kills: { basic: 0, fast: 1, power: 1, armoured: 0 },
        killPoints: 500,
        bonuses: 1,
        bonusPoints: 500,
      },
    ]);
    expect(scene.result.score).toBe(1000);
  });
});

describe("medals", () => {
  test("a flawless win earns all three", () => {
    expect(finish(lastStand()).medals).toEqual(["victory", "unscathed", "fortress"]);
  });

  test("a life lost forfeits one, even if it is won back", () => {
    expect(finish(lastStand().strike().play(2).give("tank").play(0.1, ["up"])).medals).toEqual([
      "victory",
      "fortress",
    ]);
  });

  test("an enemy shell on the eagle's wall forfeits one", () => {
    expect(finish(lastStand().shellFrom(at(3, 0))).medals).toEqual(["victory", "unscathed"]);
  });
});

describe("carry", () => {
  test("lives, tier and score enter the next level", () => {
    const { carry } = finish(lastStand().give("star").give("tank"));
    const next = lastStand({ level: 2, carry });
    expect(next.hud.players).toMatchObject([{ lives: 4, tier: 2, score: 1100 }]);
    expect(finish(next)).toMatchObject({ score: 100, carry: [{ score: 1200 }] });
  });

  test("a player who was out rejoins with one life", () => {
    const scene = new Scene("b. 12", { reserve: {} });
    scene.partner.lives = 1;
    expect(finish(scene.strike(1)).carry[1]).toEqual({ lives: 1, tier: 1, score: 0 });
  });

  test.each([undefined, "nonsense", [{ lives: 0, tier: 9, score: 0 }]])(
    "a carry of %j starts fresh",
    (carry) => {
      expect(lastStand({ carry }).hud.players).toMatchObject([{ lives: 3, tier: 1, score: 0 }]);
    },
  );
});
