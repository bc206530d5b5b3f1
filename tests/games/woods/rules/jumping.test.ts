/** How running and jumping feel: heights, graces and corrections. */

import { describe, expect, test } from "vitest";
import { TILE } from "../../../../src/games/woods/model/level.ts";
import { FLAT, FLOOR, middleOf, READYING, type Round, room } from "./room.ts";

/** In tiles, until the hero starts to come down. */
function riseOf(round: Round, hold: number): number {
  const from = round.hero.y;
  let top = from;
  for (let tick = 0; tick < 40; tick++)
    top = Math.min(top, round.play(1, tick < hold ? "jump" : "").hero.y);
  return (from - top) / TILE;
}

describe("running", () => {
  test("a hero reaches full speed, and stops again, within a tenth of a second", () => {
    const round = room(FLAT).play(6, "right");
    expect(round.hero.vx).toBe(round.state.setup.tuning.run);
    expect(round.play(6).hero.vx).toBe(0);
  });

  test("of left and right together, the later wins", () => {
    expect(room(FLAT).play(5, "right left").hero.vx).toBeLessThan(0);
    expect(room(FLAT).play(5, "left right").hero.vx).toBeGreaterThan(0);
  });

  test("walls and the level's ends stop a hero", () => {
    expect(room(["..H..B", "######"]).play(60, "right").hero.x).toBe(5 * TILE - 5);
    expect(room(FLAT).play(60, "left").hero.x).toBe(5);
  });
});

describe("a jump", () => {
  test("goes higher the longer it is held, from one tile to three and a half", () => {
    const rises = [1, 4, 8, 12, 30].map((hold) => riseOf(room(FLAT), hold));
    expect(rises).toEqual([...new Set(rises)].sort());
    expect(rises[0]).toBeCloseTo(1, 0);
    expect(rises[4]).toBeCloseTo(3.5, 0);
  });

  test("climbs a wall of three tiles but not of four", () => {
    const wall = (height) => [
      ...new Array(height - 1).fill(".....BBBBBBBB"),
      "..H..BBBBBBBB",
      "######",
    ];
    expect(room(wall(3)).play(30, "right").leap().hero.y).toBe(FLOOR - 3 * TILE);
    expect(room(wall(4)).play(30, "right").leap().hero.y).toBe(FLOOR);
  });

  test("needs a fresh press, and cannot be made again in the air", () => {
    expect(room(FLAT).play(120, "jump").heard("jump")).toHaveLength(1);
    expect(room(FLAT).play(12, "jump").play(1).play(60, "jump").heard("jump")).toHaveLength(1);
  });

  test.each([
    [6, 1],
    [7, 0],
  ])("works up to 0.1 s after leaving a ledge: %i ticks give %i", (late, jumps) => {
    const round = room(["..H", "####"]).until(({ hero }) => !hero.grounded, "right");
    expect(
      round
        .play(late - 1, "right")
        .play(1, "right jump")
        .heard("jump"),
    ).toHaveLength(jumps);
  });

  test.each([
    [6, 1],
    [7, 0],
  ])("works when pressed up to 0.1 s before landing: %i ticks give %i", (early, jumps) => {
    const drop = () => room(["..H", "", "", "", "####"]).play(1);
    const landing = drop().until(({ hero }) => hero.grounded).state.tick;
    const round = drop().until(({ state }) => state.tick === landing - early);
    expect(round.play(20, "jump").heard("jump")).toHaveLength(jumps);
  });

  test("stops at a ceiling", () => {
    expect(riseOf(room(["BBBBB", "", "..H", "#####"]), 30) * TILE).toBe(2 * TILE - 20);
  });

  test.each([
    [6, true],
    [7, false],
  ])("slips round a corner clipped by up to 6 px: %i px, %s", (clipped, slips) => {
    const round = room(["...B", "", "..H", "#####"]);
    round.hero.x = 3 * TILE - 5 + clipped;
    expect(riseOf(round, 30) > 3).toBe(slips);
  });

  test.each([
    [6, true],
    [7, false],
  ])("is lifted onto a ledge missed by up to 6 px: %i px, %s", (missed, isLifted) => {
    const round = room(["..H", "###...####"]);
    Object.assign(round.hero, { x: 6 * TILE - 6, y: FLOOR + missed, vx: 170, grounded: false });
    expect(round.play(5, "right").hero.grounded).toBe(isLifted);
  });

  test("passes up through a branch and lands on it", () => {
    expect(room(["=====", "..H", "#####"]).leap("jump").hero.y).toBe(FLOOR - 2 * TILE);
  });

  test("is the same on every difficulty", () => {
    const landing = (difficulty) => room(FLAT, { difficulty }).play(9, "right").leap().hero;
    expect(landing("easy")).toEqual(landing("hard"));
  });
});

test("a mushroom throws a hero more than five tiles up, and no jump cuts that short", () => {
  for (const hold of [0, 3]) {
    const round = room(["..H", "##M##"]).play(1);
    expect(round.heard("bounce")).toHaveLength(1);
    expect(riseOf(round, hold)).toBeGreaterThan(5);
  }
});

describe("under the standing jump rule", () => {
  test("a hero goes straight up and down, even from a run", () => {
    const round = room(FLAT, { standingJump: true }).play(20, "right");
    const { x } = round.hero;
    expect(x).toBeGreaterThan(middleOf(4));
    expect(round.leap().hero.x).toBe(x);
  });

  test("a hero who walks off a ledge drops straight down", () => {
    const round = room(["..H", "####.####"], { standingJump: true });
    expect(round.finish("right").details.loss).toBe("fell");
  });
});

describe("in the automatic run", () => {
  test("the hero waits a moment and then runs unbidden", () => {
    const round = room(FLAT, { chapter: 2 });
    expect(round.play(READYING).hero.x).toBe(middleOf(2));
    expect(round.play(10).hero.vx).toBe(round.state.setup.tuning.run);
  });

  test("left and right do nothing, and jump works", () => {
    const holding = (held) => room(FLAT, { chapter: 2 }).play(100).play(10, held).hero;
    expect(holding("left")).toEqual(holding(""));
    expect(holding("right")).toEqual(holding(""));
    expect(holding("jump").y).toBeLessThan(FLOOR);
  });
});
