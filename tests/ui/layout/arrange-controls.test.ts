import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { VIEW } from "../../../src/games/woods/model/level.ts";
import {
  arrangeButtons,
  arrangeKeys,
  nearestSeat,
} from "../../../src/ui/layout/arrange-controls.ts";
import { type ControlAreas, type Layout, planLayout } from "../../../src/ui/layout/plan-layout.ts";
import type { Rectangle } from "../../../src/ui/layout/rectangle.ts";
import { overlap, SLACK } from "./overlap.ts";

const WOODS = { aspect: VIEW.narrowest / VIEW.height, widestAspect: VIEW.widest / VIEW.height };

/** Every set of controls that Out of the Woods has. */
const SCHEMES = [
  { name: "a stick and one button", hasStick: true, buttons: 1, keys: 0 },
  { name: "a stick and three buttons", hasStick: true, buttons: 3, keys: 0 },
  { name: "one button", hasStick: false, buttons: 1, keys: 0 },
  { name: "three buttons", hasStick: false, buttons: 3, keys: 0 },
  { name: "four keys", hasStick: false, buttons: 0, keys: 4 },
  { name: "six keys", hasStick: false, buttons: 0, keys: 6 },
  { name: "eight keys", hasStick: false, buttons: 0, keys: 8 },
];

function toScreen([short, thousandths, isUpright]: [number, number, boolean]) {
  const long = Math.round((short * thousandths) / 1000);
  return isUpright ? { width: short, height: long } : { width: long, height: short };
}

const PHONES = fc
  .tuple(fc.integer({ min: 320, max: 430 }), fc.integer({ min: 1775, max: 2350 }), fc.boolean())
  .map(toScreen);
const TABLETS = fc
  .tuple(fc.integer({ min: 600, max: 1024 }), fc.integer({ min: 1000, max: 1700 }), fc.boolean())
  .map(toScreen);
const SMALLEST = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
];

describe.each(SCHEMES)("with $name", ({ hasStick, buttons, keys }) => {
  const placesIn = (controlAreas: ControlAreas) => [
    ...(hasStick ? [controlAreas.stick] : []),
    ...arrangeButtons(controlAreas, buttons, hasStick),
    ...arrangeKeys(controlAreas, keys),
  ];

  function forAll(
    people: number,
    check: (controls: Rectangle[], layout: Layout, screen: (typeof SMALLEST)[0]) => void,
  ): void {
    const property = fc.property(
      people > 2 ? TABLETS : PHONES,
      fc.boolean(),
      fc.integer({ min: people, max: 4 }),
      (screen, leftHanded, players) => {
        const party = { players, people, touch: true, faceToFace: false, leftHanded };
        const layout = planLayout({ ...screen, ...WOODS, ...party, hasManyButtons: buttons > 1 });
        const controls = layout.seats.flatMap(({ controlAreas }) =>
          controlAreas ? placesIn(controlAreas) : [],
        );
        expect(controls).toHaveLength(people * (Number(hasStick) + buttons + keys));
        check(controls, layout, screen);
      },
    );
    const smallest = people > 2 ? [{ width: 600, height: 600 }] : SMALLEST;
    const examples = smallest.flatMap((one) => [people, 4].map((players) => [one, false, players]));
    fc.assert(property, { seed: 1, numRuns: 300, examples });
  }

  describe.each([1, 2, 3, 4])("for %i, on the smallest screens that take them", (people) => {
    test("every control is on the screen and covers nothing", () => {
      forAll(people, (controls, { field, status, pause, seats }, screen) => {
        const pieces = [...controls, field, status, pause, ...seats.map(({ panel }) => panel)];
        expect(controls.filter((a) => pieces.some((b) => a !== b && overlap(a, b)))).toEqual([]);
        for (const { left, top, width, height } of controls) {
          const margins = [left, top, screen.width - left - width, screen.height - top - height];
          expect(Math.min(...margins)).toBeGreaterThanOrEqual(-SLACK);
        }
      });
    });

    test("every control has 48 px or more each way", () => {
      forAll(people, (controls) => {
        const sides = controls.flatMap(({ width, height }) => [width, height]);
        expect(Math.min(...sides)).toBeGreaterThanOrEqual(48);
      });
    });
  });
});

test("keys that are shared between two hands read from the left, whichever holds the stick", () => {
  const left = { left: 0, top: 0, width: 130, height: 260 };
  const right = { ...left, left: 500 };
  const keys = arrangeKeys({ stick: left, buttons: right }, 6);
  expect(keys.map((key) => key.left < right.left)).toEqual([true, true, true, false, false, false]);
  expect(arrangeKeys({ stick: right, buttons: left }, 6)).toEqual(keys);
});

test.each([
  { width: 1180, height: 820, faceToFace: false, first: [585, 9], second: [595, 9] },
  { width: 1180, height: 820, faceToFace: true, first: [585, 9], second: [595, 9] },
  { width: 820, height: 1180, faceToFace: true, first: [9, 595], second: [9, 585] },
  { width: 844, height: 390, faceToFace: false, first: [417, 9], second: [427, 9] },
  { width: 390, height: 844, faceToFace: false, first: [190, 9], second: [200, 9] },
] as const)(
  "swipes are parted down the middle of $width×$height",
  ({ first, second, ...screen }) => {
    const pair = { aspect: 0.75, players: 2, people: 2, touch: true, leftHanded: false };
    const { seats } = planLayout({ ...screen, ...pair });
    expect([first, second].map(([x, y]) => nearestSeat(seats, x, y))).toEqual([0, 1]);
  },
);
