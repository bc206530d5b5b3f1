import { expect, test } from "vitest";
import {
  firstBotWithOutput,
  hasErred,
} from "../../../../src/games/arena/ui/debugger/first-outputs.ts";

const QUIET = { actions: [], logs: [] };
const PRINTS = { actions: [], logs: ["here"] };
const THROWS = { ...QUIET, error: { cause: "thrown", message: "oops" } };

test("speech and errors count from their tick on, as a match grows and is scrubbed back", () => {
  const turns = [[QUIET, QUIET]];
  expect(firstBotWithOutput(turns, 1)).toBeUndefined();
  turns.push([QUIET, PRINTS], [THROWS, QUIET]);
  expect([3, 2, 1].map((tick) => firstBotWithOutput(turns, tick))).toEqual([1, 1, undefined]);
  expect([3, 2].map((tick) => hasErred(turns, 0, tick))).toEqual([true, false]);
  expect(hasErred(turns, 1, 3)).toBe(false);
});
