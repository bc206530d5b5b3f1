import { describe, expect, test } from "vitest";
import { Food } from "../../../../src/games/muncher/model/snapshot.ts";
import type { Hero } from "../../../../src/games/muncher/rules/state.ts";
import { setupOf, Yard } from "./scene.ts";

function catchHero(yard: Yard, hero: Hero = yard.pip) {
  return yard.put("fox", hero.column, hero.row, "left").play(1);
}

/** Leaves one seed, to the right of the start. */
function nearlyCleared(yard: Yard) {
  yard.state.food.cells.fill(Food.none)[9 * 15 + 9] = Food.seed;
  yard.state.foodLeft = 1;
  return yard;
}

test("a seed is worth 10 and a chilli 50, once", () => {
  const yard = new Yard().play(100);
  expect(yard.pip.tally).toMatchObject({ food: 6, points: 60 });
  expect(yard.eatChilli().play(5).pip.tally).toMatchObject({ food: 7, points: 110 });
  expect(yard.state.foodLeft).toBe(yard.state.foodAtStart - 7);
});

test("a fruit appears twice as the food goes, and waits 9 s to be eaten", () => {
  const yard = new Yard().play(100);
  yard.state.foodLeft = Math.floor(yard.state.foodAtStart * 0.7);
  expect(yard.play(1).until(() => yard.state.fruit === 0)).toBe(540);
  yard.state.foodLeft = Math.floor(yard.state.foodAtStart * 0.3);
  yard.put(yard.pip, 5, 3, "right").play(1000);
  expect(yard.named("fruit-appears")).toHaveLength(2);
  expect(yard.named("fruit-eaten")).toMatchObject([{ value: 100, player: 0 }]);
});

test.each([
  [9_990, 4],
  [9_900, 3],
  [10_000, 3],
  [19_990, 3],
])("there is one more life at 10,000: from %i, six seeds leave %i", (score, lives) => {
  expect(new Yard([], { carry: [{ lives: 3, score }] }).play(100).pip.lives).toBe(lives);
});

test("a catch costs a life, and everyone starts again with the eaten seeds still gone", () => {
  const yard = catchHero(new Yard(["fox"]).play(30));
  const { foodLeft } = yard.state;
  yard.until(() => yard.state.phase === "ready");
  expect(yard.pip).toMatchObject({ lives: 2, column: 7, row: 9, caught: null });
  expect(yard.state).toMatchObject({ foodLeft, clock: 0, order: "scatter" });
  expect(yard.state.keepers.map(({ row }) => row)).toEqual([7, 5, 5, 5]);
});

test("Pip and a keeper cannot pass through each other, even across a tunnel", () => {
  const yard = new Yard(["fox"]).put("fox", 14, 5, "right");
  expect(yard.put(yard.pip, 0, 5, "left").play(4).pip.lives).toBe(2);
});

test("the third catch loses the round", () => {
  const yard = new Yard(["fox"]);
  for (const _ of [1, 2, 3]) {
    yard.until(() => yard.state.phase === "playing");
    catchHero(yard);
  }
  yard.until(() => yard.result);
  expect(yard.result).toMatchObject({ outcome: "lost", medals: [] });
});

test("the last seed wins, and lives and score go on to the next maze", () => {
  const yard = nearlyCleared(new Yard([], { carry: [{ lives: 2, score: 500 }] }));
  yard.until(() => yard.result);
  const carry = [{ lives: 2, score: 510 }];
  expect(yard.result).toMatchObject({
    outcome: "won",
    score: 10,
    medals: ["cleared", "untouched"],
    carry,
  });
  expect(setupOf({ level: 2, carry }).carry).toEqual(carry);
});

test("a win after a catch is not untouched", () => {
  const yard = catchHero(nearlyCleared(new Yard(["fox"])));
  yard.until(() => yard.result);
  expect(yard.result?.medals).toEqual(["cleared"]);
});

describe("two players", () => {
  test("each is steered, and scores, alone", () => {
    const yard = new Yard([], { players: 2 }).play(1, ["up"], []).play(100);
    expect(yard.pip).toMatchObject({ column: 4, row: 1, tally: { food: 8 } });
    expect(yard.partner).toMatchObject({ column: 13, row: 9, tally: { food: 6 } });
  });

  test("one plays on while the other is caught, who rejoins with a shield", () => {
    const yard = catchHero(new Yard(["fox"], { players: 2 }));
    yard.partner.shield = 1000;
    expect(yard.until(() => yard.pip.caught === null)).toBe(180);
    expect(yard.state.phase).toBe("playing");
    expect(catchHero(yard).state.heroes).toMatchObject([{ lives: 2 }, { lives: 3 }]);
  });

  test("one who is out stays out, and has a life again in the next maze", () => {
    const carry = [1, 3].map((lives) => ({ lives, score: 0 }));
    const yard = catchHero(new Yard(["fox"], { players: 2, carry }));
    yard.state.keepers = [];
    expect(yard.play(600).pip.caught).not.toBeNull();
    nearlyCleared(yard)
      .put(yard.partner, 8, 9, "right")
      .until(() => yard.result);
    expect(yard.result).toMatchObject({ outcome: "won", carry: [{ lives: 1 }, { lives: 3 }] });
  });
});
