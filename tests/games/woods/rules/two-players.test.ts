/** Two heroes on one screen. */

import { describe, expect, test } from "vitest";
import { VIEW } from "../../../../src/games/woods/model/level.ts";
import { range } from "../../../worker/rounds.ts";
import { FLAT, FLOOR, middleOf, monster, room } from "./room.ts";

const GROUND = "#".repeat(60);
const together = (drawing, level = {}) => room(drawing, { players: 2, ...level });

test("each player moves their own hero", () => {
  const { hero, partner } = together(FLAT).play(10, "right", "jump");
  expect([hero.y, partner.x]).toEqual([FLOOR, middleOf(2)]);
  expect(hero.x).toBeGreaterThan(partner.x);
  expect(partner.y).toBeLessThan(hero.y);
});

test.each([
  ["first", "right", ""],
  ["second", "", "right"],
])("when the %s runs ahead, the other is brought along within the view", (_, ...held) => {
  const round = together(FLAT);
  for (const _ of range(240)) {
    const { hero, partner } = round.play(1, ...held);
    expect(Math.abs(hero.x - partner.x)).toBeLessThan(VIEW.narrowest - 32);
  }
  expect(Math.min(round.hero.x, round.partner.x)).toBeGreaterThan(500);
  expect(round.hud.deaths).toBe(0);
});

test("one who is left behind in mid-jump stays put until the other lands", () => {
  const round = together(FLAT)
    .runTo(middleOf(2) + 170)
    .play(20, "right jump");
  expect(round.partner).toMatchObject({ status: "active", x: middleOf(2), isTrailing: true });
  round.until(({ hero }) => hero.grounded, "right");
  expect(round.partner).toMatchObject({ status: "active", player: 1, x: round.hero.x, y: FLOOR });
});

test("a leader who leaps into a pit falls alone", () => {
  const round = together(["..H", "#".repeat(14).padEnd(40, ".")]).runTo(middleOf(2) + 170);
  round.play(120, "right jump");
  expect(round.hud).toMatchObject({ fallen: [true, false], outcome: null });
  expect(round.partner.x).toBe(middleOf(2));
  expect(round.heard("called")).toEqual([]);
});

describe("when the leader rides off on a board", () => {
  const board = {
    kind: "restart",
    x: 64,
    y: FLOOR,
    width: 64,
    dx: 500,
    dy: 0,
    speed: 60,
    phase: 0,
  };
  const riding = () =>
    together(["..H", "#####".padEnd(60, ".")], { boards: [board] })
      .runTo(110)
      .until(({ partner }) => partner.status === "carried");

  test("the other is carried, and goes back to firm ground if the leader falls", () => {
    const round = riding();
    expect(round.hud.canLand).toEqual([false, true]);
    round.until(({ hero }) => hero.status === "fallen").play(60);
    expect(round.partner).toMatchObject({ status: "active", x: middleOf(2), y: FLOOR });
    expect(round.hud).toMatchObject({ outcome: null, deaths: 1 });
  });

  test("a press of jump sets the other down on the board", () => {
    const { hero, partner } = riding().play(5, "", "jump");
    expect(partner).toMatchObject({ status: "active", board: 0, x: hero.x });
  });

  test("a partner who is busy on the bank does not pull the leader off", () => {
    const drawing = [`${".".repeat(50)}D`, "", "", "", "...H", "#####"];
    const round = together(drawing, { boards: [board] }).runTo(80);
    for (const _ of range(8)) round.play(25, "", "jump").play(10);
    expect(round.heard("called")[0].player).toBe(1);
    expect([round.hero.status, round.hero.board]).toEqual(["active", 0]);
  });
});

test("one who walks back for something takes a waiting partner along", () => {
  const round = together([`${".".repeat(40)}H`, GROUND]).play(10, "", "right");
  expect(round.play(240, "left").partner.x).toBeLessThan(middleOf(20));
});

test("a hopper heeds only the nearer hero's jump", () => {
  const hops = (...held) =>
    together(FLAT, { monsters: [monster("hopper", 10)] })
      .runTo(middleOf(6))
      .play(5, ...held)
      .heard("hop").length;
  expect([hops("jump", ""), hops("", "jump")]).toEqual([1, 0]);
});

test("one who drops far below is brought back up", () => {
  const round = together(["..H", "####", ...new Array(20).fill(""), GROUND]);
  round.until(() => round.heard("called").length, "", "right");
  expect(round.partner).toMatchObject({ status: "active", y: round.hero.y });
});

test("the round goes on without a fallen partner, who returns at the next checkpoint", () => {
  const round = together(["^.H.................C", GROUND]).play(30, "", "left");
  expect(round.runTo(middleOf(18)).hud).toMatchObject({ fallen: [false, true], outcome: null });
  expect(round.runTo(middleOf(20)).partner).toMatchObject({ status: "active", x: middleOf(20) });
  expect(round.hud.deaths).toBe(1);
});

test("the round is lost when both have fallen", () => {
  const round = together(["^.H", GROUND]).play(30, "", "left");
  expect(round.finish("left")).toMatchObject({ outcome: "lost", totals: { deaths: 2 } });
});

test("stars are shared, and either hero at the door wins for both", () => {
  const round = together(["*.H.*.*.D", GROUND], { chapter: 1 });
  expect(round.finish("left", "right").outcome).toBe("won");
});
