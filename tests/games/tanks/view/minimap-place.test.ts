import { expect, test } from "vitest";
import {
  MinimapCorner,
  opacityOver,
  placeInStrip,
  stripBy,
  stripOf,
  withStrip,
} from "../../../../src/games/tanks/view/minimap-place.ts";
import { sceneSizeOf } from "../../../../src/games/tanks/view/scene-size.ts";

const SCREEN = { width: 256, height: 256 };
const LARGEST = { width: 128, height: 128 };

test.each([
  [128, 5],
  [21, 10],
  [5, 128],
  [10, 21],
])("on a %i×%i map the minimap is in the scene, and covers none of the field", (width, height) => {
  const level = { width, height };
  const window = sceneSizeOf(level, 1);
  const screen = { width: window.narrowest, height: window.height };
  const scene = withStrip(window, stripOf(level));
  const box = placeInStrip(stripBy(screen, level), level);
  expect(box.left > screen.width || box.top > screen.height).toBe(true);
  expect(Math.min(box.left, box.top)).toBeGreaterThan(0);
  expect(box.left + box.width).toBeLessThan(scene.narrowest);
  expect(box.top + box.height).toBeLessThan(scene.height);
});

test("on a broad map it crosses to the other corner for a player, and stays there", () => {
  expect(stripBy(SCREEN, LARGEST)).toBeUndefined();
  const corner = new MinimapCorner(LARGEST);
  const leftFor = (x, y) => corner.place(SCREEN, [{ x, y }]).left;
  expect([leftFor(128, 128), leftFor(200, 80), leftFor(128, 128)]).toEqual([188, 4, 4]);
});

test("it fades as a tank comes under it", () => {
  const box = { left: 188, top: 4, width: 64, height: 64 };
  const at = (x) => opacityOver(box, [{ x, y: 30 }]);
  expect([opacityOver(box, []), at(100), at(180), at(220)]).toEqual([1, 1, 0.5, 0.2]);
});
