import fc from "fast-check";
import { expect, test } from "vitest";
import { Camera } from "../../../../src/games/tanks/view/camera.ts";
import { paintIn, viewOf } from "../../../../src/games/tanks/view/pane-painter.ts";
import { contains } from "../../../../src/games/tanks/view/pixels.ts";
import { sceneSizeOf } from "../../../../src/games/tanks/view/scene-size.ts";

const FIELD = { width: 1024, height: 640 };
const SCREEN = { width: 320, height: 320 };
const WHOLE = { left: 0, top: 0, ...SCREEN };

test("a small map is shown whole, and a large one through a window", () => {
  expect(sceneSizeOf({ width: 20, height: 5 }, 1)).toEqual({
    narrowest: 320,
    widest: 320,
    height: 80,
  });
  expect(sceneSizeOf({ width: 128, height: 128 }, 1)).toEqual({
    narrowest: 256,
    widest: 384,
    height: 256,
  });
});

test("a player is in the middle, until the field ends", () => {
  const paneFor = (x, y) => new Camera(FIELD).follow([{ x, y }], SCREEN, 0);
  expect(paneFor(500, 300)).toEqual([{ area: WHOLE, origin: { x: 340, y: 140 } }]);
  expect(paneFor(8, 632)).toEqual([{ area: WHOLE, origin: { x: 0, y: 320 } }]);
});

test("the screen splits when two players part, and joins when they meet", () => {
  const camera = new Camera(FIELD);
  const at = (gap, time) =>
    camera.follow(
      [
        { x: 400 + gap, y: 300 },
        { x: 400, y: 300 },
      ],
      SCREEN,
      time,
    );
  expect(at(100, 0)).toHaveLength(1);
  const [left, right] = at(400, 5).map(viewOf);
  expect([contains(left, 400, 300), contains(right, 800, 300)]).toEqual([true, true]);
  expect(at(100, 10)).toHaveLength(1);
});

test("however two players drive, both are in view and nothing beyond the field is", () => {
  const way = fc.constantFrom([1, 0], [-1, 0], [0, 1], [0, -1], [0, 0]);
  const start = fc.record({
    x: fc.integer({ min: 8, max: 1016 }),
    y: fc.integer({ min: 8, max: 632 }),
  });
  const legs = fc.array(fc.tuple(way, way), { minLength: 12, maxLength: 12 });
  fc.assert(
    fc.property(start, start, legs, (one, other, list) => {
      const camera = new Camera(FIELD);
      let tanks = [one, other];
      return list.every((ways, leg) =>
        Array.from({ length: 200 }).every((_, tick) => {
          tanks = tanks.map(({ x, y }, index) => ({
            x: Math.min(Math.max(x + ways[index][0], 8), FIELD.width - 8),
            y: Math.min(Math.max(y + ways[index][1], 8), FIELD.height - 8),
          }));
          const views = camera.follow(tanks, SCREEN, (leg * 200 + tick) / 60).map(viewOf);
          const isOnField = ({ left, top, width, height }) =>
            left >= 0 && top >= 0 && left + width <= FIELD.width && top + height <= FIELD.height;
          const isSeen = ({ x, y }) => views.some((view) => contains(view, x, y));
          return views.every(isOnField) && tanks.every(isSeen);
        }),
      );
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a pane cuts a picture at its edge, and draws nothing beyond", () => {
  const drawn = [];
  const screen = { width: 320, offset() {}, draw: (_, ...rest) => drawn.push(rest.slice(0, 3)) };
  const area = { ...WHOLE, left: 160, width: 160 };
  const painter = paintIn(screen, { area, origin: { x: 1000, y: 0 } });
  for (const x of [1100, 1150, 1200]) painter.draw(null, [32, 0, 16, 16], x, 8);
  expect(drawn).toEqual([
    [[42, 0, 6, 16], 160, 8],
    [[32, 0, 16, 16], 200, 8],
  ]);
});
