import { beforeEach, expect, test } from "vitest";
import { PlayerInput } from "../../../src/main/input/player-input.ts";

let input: PlayerInput;
beforeEach(() => {
  input = new PlayerInput();
});

test("an action is listed for as long as it is held", () => {
  input.hold("Space", "fire");
  input.hold("KeyW", "up");
  expect(input.sample()).toEqual(["up", "fire"]);
  expect(input.sample()).toEqual(["up", "fire"]);
  input.hold("KeyW", null);
  expect(input.sample()).toEqual(["fire"]);
});

test("a press shorter than a tick counts once", () => {
  input.hold("Space", "fire");
  input.hold("Space", null);
  expect(input.sample()).toEqual(["fire"]);
  expect(input.sample()).toEqual([]);
});

test("of two directions the later wins, and the earlier returns when it is let go", () => {
  input.hold("KeyW", "up");
  input.hold("KeyD", "right");
  expect(input.sample()).toEqual(["right"]);
  input.hold("KeyD", null);
  expect(input.sample()).toEqual(["up"]);
});

test("a key that repeats does not become the later one", () => {
  input.hold("KeyW", "up");
  input.hold("KeyD", "right");
  input.hold("KeyW", "up");
  expect(input.sample()).toEqual(["right"]);
});

test("a stick holds one direction at a time", () => {
  input.hold("stick", "up");
  input.hold("stick", "left");
  expect(input.sample()).toEqual(["left"]);
  input.hold("stick", null);
  expect(input.sample()).toEqual([]);
});

test("an action from two sources is listed once, until both let go", () => {
  input.hold("Space", "fire");
  input.hold("button", "fire");
  expect(input.sample()).toEqual(["fire"]);
  input.hold("Space", null);
  expect(input.sample()).toEqual(["fire"]);
});

test("commands count once and in order, and those over a list's limit wait for the next", () => {
  const commands = Array.from({ length: 10 }, (_, index) => ["type", index] as const);
  for (const command of commands) input.command(command);
  expect([input.sample(), input.sample(), input.sample()]).toEqual([
    commands.slice(0, 8),
    commands.slice(8),
    [],
  ]);
});

test("releasing everything also drops presses that have not counted yet", () => {
  input.hold("KeyW", "up");
  input.sample();
  input.hold("Space", "fire");
  input.command(["type", 1]);
  input.releaseAll();
  expect(input.sample()).toEqual([]);
});
