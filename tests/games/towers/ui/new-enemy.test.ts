import { expect, test } from "vitest";
import { newEnemyIn } from "../../../../src/games/towers/ui/new-enemy.ts";

test("an unusual enemy is introduced once, and a boss before any other", () => {
  const kinds = [["normal"], ["normal", "smaller"], ["smaller"], ["boss", "tanker"]] as const;
  const waves = kinds.map((wave) => wave.map((kind) => ({ kind, count: 1, every: 1 })));
  const introduced = [1, 2, 3, 4, 6].map((wave) => newEnemyIn({ waves }, wave));
  expect(introduced).toEqual([undefined, "smaller", undefined, "boss", undefined]);
});
