import { expect, test } from "vitest";
import { distinctNames, freeName, splitNumber } from "../../../../src/games/arena/model/names.ts";

test.each([
  [
    ["Ace", "Ace", "Ace"],
    ["Ace", "Ace 2", "Ace 3"],
  ],
  [
    ["Ace", "Ace", "Ace 2"],
    ["Ace", "Ace 3", "Ace 2"],
  ],
  [
    ["Ace 2", "Ace 2"],
    ["Ace 2", "Ace 3"],
  ],
])("twins among %j are numbered, and no other name changes", (names, expected) => {
  expect(distinctNames(names)).toEqual(expected);
});

test("a twin's number fits within the limit of a name", () => {
  const names = distinctNames(Array.from({ length: 10 }, (_, twin) => "x".repeat(40 + twin)));
  expect(new Set(names).size).toBe(10);
  expect(names.at(-1)).toBe(`${"x".repeat(37)} 10`);
});

test("a name is not cut inside a character", () => {
  const name = `x${"🤖".repeat(19)}x`;
  expect(freeName(name, [name])).toBe(`x${"🤖".repeat(18)} 2`);
});

test.each([
  ["My bot 12", ["My bot", " 12"]],
  ["long_destroyer_v2", ["long_destroyer_v", "2"]],
  ["R2D2", ["R2D2", ""]],
  ["7", ["7", ""]],
])("the number of %s is split from it", (name, parts) => {
  expect(splitNumber(name)).toEqual(parts);
});
