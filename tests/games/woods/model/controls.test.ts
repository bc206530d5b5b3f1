import { describe, expect, test } from "vitest";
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

describe.each([13, 14, 15])("in a mixed party, each symbol of level %i", (level) => {
  const keypadFor = (...devices) => woodsControls(builtIn(level, { players: 2, devices })).keypad;

  test.each(["keyboard", "touch"])("is a direction, which suits a pad and a %s", (device) => {
    const aliases = keypadFor("pad", device).keys.map(({ alias }) => alias);
    expect(aliases).toEqual(["up", "right", "down", "left"]);
  });

  test("can be typed on a keyboard and fits a touch screen", () => {
    const { keys, characters } = keypadFor("keyboard", "touch");
    expect(keys.length).toBeLessThanOrEqual(8);
    expect(characters.size).toBe(keys.length);
  });
});
