import fc from "fast-check";
import { expect, test } from "vitest";
import { viewOf } from "../../../../src/games/tanks/view/pane-painter.ts";
import { PartyCamera } from "../../../../src/games/tanks/view/party-camera.ts";
import { contains } from "../../../../src/games/tanks/view/pixels.ts";

const FIELD = { width: 1024, height: 640 };
const SCREEN = { width: 384, height: 384 };
const EAGLE = { x: 512, y: 632 };
const inRow = (...places: number[]) => places.map((x) => ({ x, y: 100 }));

test("three share one view, and apart have a quarter each while the last watches the eagle", () => {
  const camera = new PartyCamera(FIELD, EAGLE);
  expect(camera.follow(inRow(100, 200, 300), SCREEN, 0)).toHaveLength(1);
  const apart = inRow(100, 900, 500);
  const views = camera.follow(apart, SCREEN, 1).map(viewOf);
  expect([...apart, EAGLE].map(({ x, y }, seat) => contains(views[seat], x, y))).toEqual(
    Array(4).fill(true),
  );
  expect(camera.follow(inRow(100, 150, 200), SCREEN, 2)).toHaveLength(1);
});

test("wherever three or four stand, all are in view", () => {
  const place = fc.record({
    x: fc.integer({ min: 8, max: 1016 }),
    y: fc.integer({ min: 8, max: 632 }),
  });
  fc.assert(
    fc.property(fc.array(place, { minLength: 3, maxLength: 4 }), (tanks) => {
      const views = new PartyCamera(FIELD, EAGLE).follow(tanks, SCREEN, 0).map(viewOf);
      return tanks.every(({ x, y }) => views.some((view) => contains(view, x, y)));
    }),
    { seed: 1, numRuns: 300 },
  );
});
