/** Each way to win and to lose on the platform levels, and what a retry keeps. */

import { describe, expect, test } from "vitest";
import woods from "../../../../src/games/woods/rules/index.ts";
import { FLOOR, middleOf, monster, Round, room, setupOf } from "./room.ts";

const GROUND = "#".repeat(60);

describe("in chapter 1", () => {
  const ALL = ["..H.*.*.*..D", GROUND];
  const ONE_BEYOND = ["..H.*.*..D...*", GROUND];

  test("stars light up one by one, and the third opens the door", () => {
    const round = room(ALL, { chapter: 1 });
    expect(round.runTo(middleOf(6)).hud).toMatchObject({ stars: 2, doorIsOpen: false });
    expect(round.runTo(middleOf(8)).hud).toMatchObject({ stars: 3, doorIsOpen: true });
    expect(round.heard("unlock")).toHaveLength(1);
  });

  test("the door with three stars wins", () => {
    const result = room(ALL, { chapter: 1 }).finish("right");
    expect(result).toMatchObject({ outcome: "won", score: 2500, details: { stars: [3, 3] } });
  });

  test.each(["normal", "hard"])("the door with fewer loses on %s", (difficulty) => {
    const result = room(ONE_BEYOND, { chapter: 1, difficulty }).finish("right");
    expect(result).toMatchObject({ outcome: "lost", medals: [], details: { loss: "door" } });
  });

  test("on easy the door just stays shut, and opens with the third star", () => {
    const round = room(ONE_BEYOND, { chapter: 1, difficulty: "easy" }).runTo(middleOf(13));
    expect(round.heard("door-shut")).toHaveLength(1);
    expect(round.finish("left").outcome).toBe("won");
  });

  test("on easy the door opens for a hero who waits at it for a partner", () => {
    const round = room(ONE_BEYOND, { chapter: 1, difficulty: "easy", players: 2 });
    expect(round.runTo(middleOf(9) - 6).finish("", "right").outcome).toBe("won");
    expect(round.hero.status).toBe("home");
  });

  test("a win after the shut door's Game over is not Flawless, though nobody died", () => {
    const retry = room(["*.H.*.*..D", GROUND], { chapter: 1 }).runTo(900).retry();
    const result = retry.play(30, "left").finish("right");
    expect(result).toMatchObject({ medals: ["cleared", "perfect"], details: { deaths: 0 } });
  });

  test("a retry after the shut door starts from the beginning, despite a checkpoint", () => {
    const round = room(["..H.*C*..D...*", GROUND], { chapter: 1 }).runTo(middleOf(10)).retry();
    expect(round.hero.x).toBe(middleOf(2));
    expect(round.hud.stars).toBe(0);
  });
});

test.each([1, 2, 3])("in chapter %i a fall loses", (chapter) => {
  const result = room(["..H.***......D", "########...###"], { chapter }).finish("right");
  expect(result).toMatchObject({
    outcome: "lost",
    totals: { deaths: 1 },
    details: { loss: "fell" },
  });
});

describe.each([2, 3])("in chapter %i", (chapter) => {
  const WAY = [`..H${".".repeat(30)}D`, GROUND];

  test("the door wins, with no stars", () => {
    expect(room(WAY, { chapter }).finish("right").outcome).toBe("won");
  });

  test.each([
    ["monster", { monsters: [monster("beetle", 20)] }],
    ["knife", { knives: [{ x: 400, y: FLOOR - 8 }] }],
  ])("a %s loses", (cause, things) => {
    expect(room(WAY, { chapter, ...things }).finish("right").details.loss).toBe(cause);
  });
});

test("a decided round shows its outcome at once, stops its clock, and ends a moment later", () => {
  const round = room(["..H..D", GROUND]).until(({ hud }) => hud.outcome, "right");
  const { tick } = round.state;
  expect(woods.result(round.state)).toBeNull();
  expect(round.finish().lowest.seconds).toBe(tick / 60);
  expect(round.events.findLast(({ kind }) => kind === "music").name).toBe("menu");
});

test("the medals are for clearing, for never falling and for every firefly", () => {
  expect(room(["..H.o.D", GROUND]).finish("right").medals).toEqual([
    "cleared",
    "flawless",
    "perfect",
  ]);
  expect(room(["o.H.o.D", GROUND]).finish("right").medals).toEqual(["cleared", "flawless"]);
  const retry = room(["^.H.o.D", GROUND]).play(30, "left").retry();
  expect(retry.finish("right").medals).toEqual(["cleared", "perfect"]);
});

test("a hint shows only while a hero is within it", () => {
  const round = room(["..H", GROUND], { hints: [{ kind: "jump", x: 100, width: 50 }] });
  expect([50, 110, 160].map((x) => round.runTo(x).hud.hint)).toEqual([null, "jump", null]);
});

describe("a checkpoint", () => {
  const LONG = ["..H.o...C..o....^", GROUND];

  test("is where a retry starts, with the fireflies, time and deaths so far", () => {
    const first = room(LONG);
    const { lowest, retry } = first.finish("right");
    expect(retry.isPartWay).toBe(true);
    const second = first.retry();
    expect(second.hero).toMatchObject({ x: middleOf(8), y: FLOOR });
    expect(second.hud).toMatchObject({ fireflies: 2, deaths: 1 });
    const result = second.finish("right");
    expect(result).toMatchObject({
      totals: { deaths: 1 },
      details: { deaths: 2, fireflies: [2, 2] },
    });
    expect(result.lowest.seconds).toBeGreaterThan(lowest.seconds);
  });

  test("keeps the points for knocked-out creatures, which stay out", () => {
    const level = { slideAndThrow: true, monsters: [monster("beetle", 13)] };
    const first = room(["..H.C...............^", GROUND], level)
      .runTo(middleOf(8))
      .play(60, "fire");
    const second = first.runTo(900).retry();
    expect(second.entities("monster")).toEqual([]);
    const third = second.runTo(middleOf(8)).play(60, "fire").runTo(900).retry();
    expect([first, second, third].map((round) => round.finish("right").score)).toEqual([
      100, 100, 100,
    ]);
  });

  test("must be reached first: until then a retry keeps only the deaths", () => {
    const round = room(["..H.o.^.C", GROUND]);
    expect(round.finish("right").retry.isPartWay).toBe(false);
    expect(round.retry().hud).toMatchObject({ fireflies: 0, deaths: 1, seconds: 0 });
  });

  test("is forgotten after a win", () => {
    const round = room(["..H.C.D", GROUND]).runTo(200).retry();
    expect(round.hud).toMatchObject({ checkpoint: null, deaths: 0 });
  });

  test("cannot be jumped over", () => {
    expect(room(LONG).runTo(middleOf(5)).leap().heard("checkpoint")).toHaveLength(1);
  });

  test("is not lit through a floor", () => {
    const round = room(["..H", "############", "", "......C", GROUND]).runTo(middleOf(10));
    expect(round.hud.checkpoint).toBeNull();
  });

  test("in the automatic run leaves each patrol where the whole run would meet it", () => {
    const monsters = [monster("beetle", 40, { stretch: 96 })];
    const first = room([`..H${".".repeat(20)}C`, GROUND], { chapter: 2, monsters });
    const second = first.runTo(900).retry().runTo(900);
    expect(Math.abs(second.hero.x - first.hero.x)).toBeLessThan(3);
  });

  test("sends no knife that would come with less than its whole warning", () => {
    const knives = [{ x: middleOf(30), y: FLOOR - 8 }];
    const first = room([`..H${".".repeat(20)}C`, GROUND], { chapter: 2, knives }).runTo(900);
    expect(first.state.loss).toBe("knife");
    expect(first.retry().runTo(900).state.outcome).toBeNull();
  });
});

test("a retry of a round under older rules takes the latest", () => {
  const released = new Round({ ...setupOf(["..H.^", GROUND]), rules: 1 });
  expect(released.runTo(900).retry().state.setup.rules).toBe(woods.rulesVersion);
});
