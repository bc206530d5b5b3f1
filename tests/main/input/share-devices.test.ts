import fc from "fast-check";
import { expect, test } from "vitest";
import type { Claim } from "../../../src/main/input/join.ts";
import { shareDevices } from "../../../src/main/input/share-devices.ts";

const TOUCH: Claim = { kind: "touch" };
const keys = (set: number): Claim => ({ kind: "keys", set });
const pad = (pad: number): Claim => ({ kind: "pad", pad });
const ALL = [0, 1, 2, 3];

test("with no claims, set N and pad N steer person N", () => {
  expect(shareDevices(4, [], ALL)).toEqual(
    ALL.map((number) => ({ keySets: [number], pads: [number], wantsTouch: true })),
  );
  expect(shareDevices(2, [], ALL).flatMap(({ keySets }) => keySets)).toEqual([0, 1]);
});

test("alone, the first two sets, a claimed one, any pad and touch all work", () => {
  expect(shareDevices(1, [], [2, 3])).toEqual([
    { keySets: [0, 1], pads: [2, 3], wantsTouch: true },
  ]);
  expect(shareDevices(1, [keys(3), keys(0)], [])[0].keySets).toEqual([3, 0, 1]);
});

test("what nobody claimed goes in order to those who claimed nothing, or touch", () => {
  expect(shareDevices(4, [pad(1), TOUCH, keys(0), null], ALL)).toEqual([
    { keySets: [], pads: [1], wantsTouch: false },
    { keySets: [1], pads: [0], wantsTouch: true },
    { keySets: [0], pads: [], wantsTouch: false },
    { keySets: [2], pads: [2], wantsTouch: true },
  ]);
});

test("someone whose pad is gone gets touch, free keys and a spare pad, and takes nobody's", () => {
  expect(shareDevices(2, [pad(0), null], [1, 2])).toEqual([
    { keySets: [1], pads: [2], wantsTouch: true },
    { keySets: [0], pads: [1], wantsTouch: true },
  ]);
});

test("a new pad takes the place of the one that went", () => {
  expect(shareDevices(2, [], [0, 2]).map(({ pads }) => pads)).toEqual([[0], [2]]);
});

test("everyone has keys or a pad, and no device steers two people", () => {
  const choices = [...ALL.map(keys), ...ALL.map(pad), TOUCH, TOUCH, null, null];
  const claims = fc.shuffledSubarray(choices, { maxLength: 4 });
  const people = fc.integer({ min: 1, max: 4 });
  const property = fc.property(people, claims, fc.subarray(ALL), (...given) => {
    const shares = shareDevices(...given);
    for (const own of shares) expect(own.keySets.length + own.pads.length).toBeGreaterThan(0);
    for (const kind of ["keySets", "pads"] as const) {
      const used = shares.flatMap((own) => own[kind]);
      expect(new Set(used).size).toBe(used.length);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
