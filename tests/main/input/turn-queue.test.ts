import { expect, test } from "vitest";
import { TurnQueue } from "../../../src/main/input/turn-queue.ts";
import type { DirectionName } from "../../../src/shared/actions.ts";

const STEP = 15;

/** The way that a disc moves in each of five steps. `presses` are by the tick after which they come. */
function moves(presses: Record<number, DirectionName[]>, held?: DirectionName, ticksPerCall = 1) {
  const queue = new TurnQueue(STEP);
  const moved: DirectionName[] = [];
  let facing: DirectionName = "right";
  for (let tick = 0; tick < 5 * STEP; tick++) {
    for (const direction of presses[tick] ?? []) queue.push(direction);
    if (tick % ticksPerCall === 0) facing = queue.sample(tick, held) ?? facing;
    if ((tick + 1) % STEP === 0) moved.push(facing);
  }
  return moved.join(" ");
}

test.each([1, 4, 6])("two turns in one step get a step each, at %i ticks a frame", (ticks) => {
  expect(moves({ 2: ["down"], 9: ["left"] }, undefined, ticks)).toBe("down left left left left");
});

test("so do two turns within one frame", () => {
  expect(moves({ 14: ["down", "left"] })).toBe("down left left left left");
});

test("a turn in each step is never delayed", () => {
  expect(moves({ 14: ["up"], 15: ["left"], 44: ["down"] })).toBe("up left down down down");
});

test("asking for the present heading takes no step", () => {
  expect(moves({ 0: ["up"], 16: ["up", "left"] })).toBe("up left left left left");
});

test("at most three turns wait", () => {
  expect(moves({ 0: ["up", "left", "down", "right"] })).toBe("up left down down down");
});

test("a tap beside a held key sidesteps by one cell", () => {
  expect(moves({ 17: ["up"] }, "right")).toBe("right up right right right");
});

test("clearing drops the turns that wait", () => {
  const queue = new TurnQueue(STEP);
  queue.push("up");
  queue.clear();
  expect(queue.sample(0, undefined)).toBeUndefined();
});
