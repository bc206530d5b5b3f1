/** Moving boards: how each kind travels, and how it carries a hero. */

import { describe, expect, test } from "vitest";
import { TILE } from "../../../../src/games/woods/model/level.ts";
import { FULL, SUBPIXELS } from "../../../../src/games/woods/model/snapshot.ts";
import { range } from "../../../worker/rounds.ts";
import { FLOOR, type Round, room } from "./room.ts";

/** The hero starts on a board three tiles wide, over nothing. */
function aboard(board, drawing = ["..H", ".".repeat(20)], level = {}) {
  const boards = [{ x: TILE, y: FLOOR, width: 48, dx: 0, dy: 0, speed: 60, phase: 0, ...board }];
  return room(drawing, { boards, ...level }).until(({ hero }) => hero.board === 0);
}

function boardOf(round: Round) {
  const [board] = round.entities("board");
  return { ...board, x: board.x / SUBPIXELS, y: board.y / SUBPIXELS };
}

test.each([
  ["shuttle", 120, 0, 600],
  ["shuttle", 0, -120, 600],
  ["shuttle", 90, -90, 600],
  ["restart", 120, 0, 110],
  ["restart", 0, -120, 110],
  ["wrap", 1, 0, 200],
  ["wrap", 0, -1, 200],
])("a %s board going (%i, %i) carries a hero without a slip", (kind, dx, dy, ticks) => {
  const round = aboard({ kind, dx, dy });
  const offset = round.hero.x - boardOf(round).x;
  for (const _ of range(ticks)) {
    const board = boardOf(round.play(1));
    expect(round.hero.grounded).toBe(true);
    expect(round.hero.x - board.x).toBeCloseTo(offset, 0);
    expect(round.hero.y).toBeCloseTo(board.y, 0);
  }
});

test("a shuttle goes to its end and comes back", () => {
  const round = aboard({ kind: "shuttle", dx: 120 });
  expect(boardOf(round.until(({ state }) => state.tick === 120)).x).toBe(TILE + 120);
  expect(boardOf(round.play(120)).x).toBe(TILE);
});

describe("a board that starts again", () => {
  test("warns its rider 0.9 s before, in picture and sound", () => {
    const round = aboard({ kind: "restart", dx: 120 });
    round.until(() => boardOf(round).progress === FULL);
    expect(round.heard("board-warning").map(({ tick }) => tick)).toEqual([round.state.tick]);
    const warned = round.state.tick;
    expect(round.until(({ hero }) => !hero.grounded).state.tick - warned).toBe(54);
  });

  test("returns to its origin as a new entity, and leaves its rider to fall", () => {
    const round = aboard({ kind: "restart", dx: 120 });
    const { id } = boardOf(round);
    round.until(({ hero }) => !hero.grounded);
    expect(boardOf(round)).toMatchObject({ x: TILE, progress: 0 });
    expect(boardOf(round).id).not.toBe(id);
    expect(round.finish().details.loss).toBe("fell");
  });
});

test.each([
  ["right", { dx: 1 }, "x", 20 * TILE, -48],
  ["left", { dx: -1 }, "x", -48, 20 * TILE],
  ["top", { dy: -1 }, "y", -2 * TILE, 16 * TILE],
  ["bottom", { dy: 1 }, "y", 16 * TILE, -2 * TILE],
])("a board wraps round the %s edge, out of sight", (_, way, axis, leaves, enters) => {
  const round = aboard({ kind: "wrap", ...way });
  let last = boardOf(round);
  while (boardOf(round.play(1)).id === last.id) last = boardOf(round);
  expect(Math.abs(last[axis] - leaves)).toBeLessThanOrEqual(1);
  expect(Math.abs(boardOf(round)[axis] - enters)).toBeLessThanOrEqual(1);
});

test("a hero jumps up through a board and lands on it", () => {
  const board = {
    kind: "shuttle",
    x: 0,
    y: FLOOR - 40,
    width: 80,
    dx: 8,
    dy: 0,
    speed: 9,
    phase: 0,
  };
  const { hero } = room(["..H", "#####"], { boards: [board] }).leap("jump");
  expect(hero).toMatchObject({ board: 0, y: FLOOR - 40 });
});

test.each([
  ["rising", 0.25],
  ["sinking", 0.75],
])("a hero can jump from a %s lift and land on it again", (_, moment) => {
  const round = aboard({ kind: "shuttle", dy: -120 }).play(240 * moment);
  expect(round.play(10, "jump").hero.y).toBeLessThan(boardOf(round).y - TILE);
  expect(round.until(({ hero }) => hero.grounded).hero.board).toBe(0);
});

test("a board does not carry a hero who is in the air", () => {
  const round = aboard({ kind: "wrap", dx: 1 }, undefined, { standingJump: true }).play(1, "jump");
  const { x } = round.hero;
  expect(round.play(20, "jump").hero.x).toBe(x);
});

test("a wall brushes a rider off", () => {
  const round = aboard({ kind: "wrap", dx: 1 }, ["..H...B", ""]);
  expect(round.finish().details.loss).toBe("fell");
  expect(round.hero.x).toBe(6 * TILE - 5);
});

test("a lift passes through a rider rather than crush it against a ceiling", () => {
  const round = aboard({ kind: "wrap", dy: -1 }, ["BBBBB", "", "", "", "..H", ""]);
  round.until(({ hero }) => !hero.grounded);
  expect(round.hero).toMatchObject({ status: "active", board: null });
  expect(round.hero.y - 20).toBeGreaterThanOrEqual(9 * TILE);
});
