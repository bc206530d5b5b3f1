/** The two skills that come late: sliding under things and throwing acorns at them. */

import { describe, expect, test } from "vitest";
import { TILE } from "../../../../src/games/woods/model/level.ts";
import { FLAT, FLOOR, middleOf, monster, room } from "./room.ts";

const skilled = (drawing, level = {}) => room(drawing, { slideAndThrow: true, ...level });
const GROUND = "#".repeat(40);

test("neither works on a level that does not allow them", () => {
  const round = room(FLAT).play(30, "slide fire");
  expect([...round.heard("slide"), ...round.heard("throw")]).toEqual([]);
});

describe("a slide", () => {
  const TUNNEL = ["......BBBBBBBBBBBBBBBB", "..H", GROUND];

  test.each([
    [1, 24],
    [40, 40],
    [200, 54],
  ])("lasts while held, within limits: held %i ticks, it lasts %i", (held, lasts) => {
    const round = skilled(FLAT);
    let sliding = 0;
    for (let tick = 0; tick < 200; tick++) {
      if (round.play(1, tick < held ? "slide" : "").hero.slid > 0) sliding++;
    }
    expect(sliding).toBe(lasts);
  });

  test("goes through a gap that stops a runner, and lasts until there is room to stand", () => {
    const round = skilled(TUNNEL).play(60, "right");
    expect(round.hero.x).toBe(6 * TILE - 5);
    round.play(1, "slide").until(({ hero }) => hero.slid === 0);
    expect(round.hero.x).toBeGreaterThan(22 * TILE);
  });

  test("can be jumped out of, but not under a roof", () => {
    expect(skilled(FLAT).play(5, "slide").play(5, "jump").hero.y).toBeLessThan(FLOOR);
    expect(skilled(TUNNEL).play(30, "slide").play(5, "jump").heard("jump")).toEqual([]);
  });

  test("can turn back in a dead end", () => {
    const round = skilled(["....BBBB", "..H....B", GROUND]).play(60, "slide").play(40, "left");
    expect(round.hero.slid).toBe(0);
  });

  test.each([
    ["hanging thorns", "thorns", ["..........v", "..H", GROUND], {}],
    ["a bat", "monster", FLAT, { monsters: [monster("bat", 10, { y: FLOOR - 12 })] }],
    ["a knife at head height", "knife", ["..H", GROUND], { knives: [{ x: 330, y: FLOOR - 16 }] }],
  ])("passes under %s", (_, cause, drawing, level) => {
    const hurtAt = skilled(drawing, level).runTo(500);
    expect(hurtAt.state.loss).toBe(cause);
    const round = skilled(drawing, level).runTo(hurtAt.hero.x - 30);
    expect(round.play(30, "right slide").runTo(500).state.outcome).toBeNull();
  });

  test("is faster than a run, except in the automatic run", () => {
    const speed = (chapter) =>
      skilled(FLAT, { chapter }).play(90, "right").play(5, "slide").hero.vx;
    expect([speed(2), speed(3)]).toEqual([160, 170 * 1.25]);
  });
});

describe("an acorn", () => {
  test("flies the way the hero faces, at most one every 0.35 s", () => {
    const round = skilled(FLAT).runTo(300).play(1, "left").play(60, "fire");
    expect(round.heard("throw").map(({ tick }) => tick - round.state.tick)).toEqual([
      -59, -38, -17,
    ]);
    expect(round.state.acorns[0].x).toBeLessThan(round.hero.x);
  });

  test("breaks a whole bramble, which stops a hero until then", () => {
    const round = skilled(["......X", "......X", "..H...X", GROUND]).play(60, "right");
    expect(round.hero.x).toBe(6 * TILE - 5);
    expect(round.play(1, "fire").play(30, "right").hero.x).toBeGreaterThan(middleOf(8));
    expect(round.heard("bramble")).toHaveLength(3);
  });

  test.each(["beetle", "bat"])("knocks out a %s, for points", (kind) => {
    const round = skilled(["..H.......D", GROUND], { monsters: [monster(kind, 8)] });
    expect(round.play(1, "fire").play(40).entities("monster")).toEqual([]);
    expect(round.finish("right")).toMatchObject({ outcome: "won", score: 1100 });
  });

  test.each(["thornback", "hopper"])("bounces off a %s", (kind) => {
    const round = skilled(FLAT, { monsters: [monster(kind, 8)] })
      .play(1, "fire")
      .play(40);
    expect(round.heard("clink")).toHaveLength(1);
    expect(round.entities("monster")).toHaveLength(1);
  });

  test("does not pass through a wall", () => {
    const round = skilled([".....B", "..H..B", GROUND], { monsters: [monster("beetle", 8)] });
    expect(round.play(60, "fire").entities("monster")).toHaveLength(1);
  });
});
