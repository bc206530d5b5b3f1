import { expect, test } from "vitest";
import { woodsControls } from "../../../../src/games/woods/model/controls.ts";
import { builtIn } from "../rules/built-in.ts";

test.each([
  [13, {}, "0123456789"],
  [14, {}, "abcdefghijklmnopqrstuvwxyz"],
  [15, { devices: ["touch"] }, "1234abcd"],
  [14, { devices: ["pad"] }, ""],
  [14, { difficulty: "easy" }, ""],
])("on level %i with %o, only what can fly is typed: %s", (level, request, typed) => {
  const { keypad } = woodsControls(builtIn(level, request));
  expect([...keypad.characters.keys()].join("")).toBe(typed);
});
