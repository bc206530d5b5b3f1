import { safeParse } from "valibot";
import { expect, test } from "vitest";
import { matchLevel } from "../../../../src/games/arena/model/level.ts";
import { setupSchema } from "../../../../src/games/arena/model/setup.ts";
import arena from "../../../../src/games/arena/rules/index.ts";

const setup = arena.prepare({
  level: 1,
  players: 0,
  difficulty: "normal",
  map: matchLevel(),
  names: ["A", "B"],
});
const { armed, shell } = setup.tuning;

test.each([
  ["the usual tuning", {}, true],
  ["shells that crawl", { shell: { ...shell, speed: 1 } }, false],
  ["shells that cost nothing", { armed: { ...armed, cost: 0 } }, false],
  ["a huge store of shells", { armed: { ...armed, most: 1000 } }, false],
])("a setup may not fill the field with shells: %s", (_kind, change, isAccepted) => {
  const crafted = { ...setup, tuning: { ...setup.tuning, ...change } };
  expect(safeParse(setupSchema, crafted).success).toBe(isAccepted);
});
