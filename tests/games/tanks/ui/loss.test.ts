import { expect, test } from "vitest";
import { describeLoss } from "../../../../src/games/tanks/ui/loss.ts";

test.each([
  [1, 1, "You shot the eagle"],
  [1, 0, "Friendly fire"],
  [2, 1, "Friendly fire"],
  [2, 2, "Friendly fire"],
])("an own goal with %i players, %i at this device, reads %s", (players, people, words) => {
  expect(describeLoss({ eagleStands: false, isOwnGoal: true }, players, people)).toBe(words);
});
