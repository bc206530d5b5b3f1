/** Two heroes on one screen. */

import { expect, test } from "vitest";
import { VIEW } from "../../../../src/shared/games/woods/level.ts";
import { range } from "../../rounds.ts";
import { FLAT, FLOOR, middleOf, room } from "./room.ts";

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

test("one who is left behind in mid-jump is carried until the other lands", () => {
  const round = together(FLAT)
    .runTo(middleOf(2) + 170)
    .play(20, "right jump");
  expect(round.partner.status).toBe("carried");
  round.until(({ hero }) => hero.grounded, "right");
  expect(round.partner).toMatchObject({ status: "active", player: 1, x: round.hero.x, y: FLOOR });
});

test("one who is carried falls with the bearer", () => {
  const round = together(["..H", "#".repeat(14).padEnd(40, ".")]).runTo(middleOf(2) + 170);
  expect(round.leap().finish().details).toMatchObject({ loss: "fell", deaths: 1 });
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
  expect(round.finish("left")).toMatchObject({ outcome: "lost", deaths: 2 });
});

test("stars are shared, and either hero at the door wins for both", () => {
  const round = together(["*.H.*.*.D", GROUND], { chapter: 1 });
  expect(round.finish("left", "right").outcome).toBe("won");
});
