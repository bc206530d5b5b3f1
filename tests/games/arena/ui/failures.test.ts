import { expect, test } from "vitest";
import { lessonLevel } from "../../../../src/games/arena/model/lessons.ts";
import {
  botFailuresOf,
  isStandingIdle,
  lossReasonOf,
} from "../../../../src/games/arena/ui/failures.ts";

const IDLE = { actions: [], logs: [] };
const DRIVES = { actions: ["up"], logs: [] };
const THROWS = { ...IDLE, error: { cause: "thrown", message: "oops", line: 1 } };
const HANGS = { actions: ["disqualify"], logs: [], error: { cause: "hang", message: "" } };

test("a bot's failure is what disqualified it, or else its first error, under its tank's number", () => {
  const turns = [
    [THROWS, DRIVES, THROWS],
    [HANGS, DRIVES, { ...IDLE, error: { cause: "stack", message: "" } }],
  ];
  expect(botFailuresOf({ players: 2, bots: 3 }, turns)).toEqual([
    { tank: 2, error: HANGS.error, isFatal: true },
    { tank: 4, error: THROWS.error, isFatal: false },
  ]);
});

test.each([
  ["gave no order", 1, [IDLE, IDLE], "idle"],
  ["ran out of time", 1, [IDLE, DRIVES], "late"],
  ["ran out of time, and also threw", 1, [THROWS, DRIVES], "late"],
  ["only ever threw", 1, [THROWS, THROWS], null],
  ["was disqualified", 7, [DRIVES, HANGS], null],
  ["did not survive", 7, [DRIVES], "destroyed"],
  ["did not lead", 8, [DRIVES], "beaten"],
])("a pupil that %s is told so", (_how, lesson, own, lossReason) => {
  const setup = { players: 0, bots: 1, map: lessonLevel(lesson) };
  const turns = own.map((turn) => [turn]);
  expect(lossReasonOf(setup, { tick: turns.length }, turns)).toBe(lossReason);
});

test("a pupil that stands idle is told so after two seconds, unless an error says why", () => {
  const ticks = (count, turn) => Array(count).fill([turn, DRIVES]);
  expect(isStandingIdle(ticks(9, IDLE))).toBe(false);
  expect(isStandingIdle(ticks(10, IDLE))).toBe(true);
  expect(isStandingIdle(ticks(10, THROWS))).toBe(false);
  expect(isStandingIdle([[DRIVES], ...ticks(10, IDLE)])).toBe(false);
});
