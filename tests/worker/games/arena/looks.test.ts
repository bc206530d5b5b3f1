import { expect, test } from "vitest";
import { matchLevel } from "../../../../src/shared/games/arena/level.ts";
import { arena } from "../../../../src/worker/games/arena/definition.ts";

function looksOf(names, identities) {
  const request = { level: 1, players: 0, difficulty: "normal", map: matchLevel() };
  return arena.prepare({ ...request, names, identities }).looks;
}

test("a built-in bot looks like itself wherever it stands, and the rest are dealt in order", () => {
  const identities = ["ace", undefined, "hunter", "hunter", undefined];
  expect(looksOf([..."ABCDE"], identities)).toEqual(["ace", "telly", "hunter", "hunter", "pilot"]);
});

test("taking an opponent's name does not give a bot its look", () => {
  expect(looksOf(["ace", "Ace"])).toEqual(["telly", "pilot"]);
});
