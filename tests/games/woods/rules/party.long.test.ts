/** Whole levels, played by a party of computers: those in which heroes most affect each other. */

import { expect, test } from "vitest";
import { autopilots, builtIn, playOut } from "./built-in.ts";

test.each([
  [4, 3],
  [7, 4],
  [11, 3],
  [12, 4],
])("level %i is won by %i computers, and none falls", (level, players) => {
  const setup = builtIn(level, { players });
  expect(playOut(setup, 180, autopilots(setup))).toMatchObject({ outcome: "won", deaths: 0 });
});
