import { expect, test } from "vitest";
import { matchLevel } from "../../../../src/games/arena/model/level.ts";
import { leastUsedLook, lookOfBot, OWN_LOOKS } from "../../../../src/games/arena/model/looks.ts";
import arena from "../../../../src/games/arena/rules/index.ts";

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

test("a player's bot keeps its look beside people, and nobody else is dealt it", () => {
  const identities = [undefined, undefined, undefined, lookOfBot("k3-x1-bull")];
  expect(looksOf([..."ABCD"], identities)).toEqual(["telly", "pilot", "frog", "bull"]);
});

test("new bots look unlike each other while there are looks to give", () => {
  const ids = [];
  for (const _ of OWN_LOOKS) ids.push(`${ids.length}-${leastUsedLook(ids)}`);
  expect(ids.map(lookOfBot)).toEqual(OWN_LOOKS);
  expect(leastUsedLook(ids.toSpliced(3, 1))).toBe(OWN_LOOKS[3]);
});
