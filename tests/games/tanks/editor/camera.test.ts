import { expect, test } from "vitest";
import {
  CLOSEST_ZOOM,
  drag,
  reveal,
  scrollbarRange,
  toMap,
  toScreen,
  wholeMap,
} from "../../../../src/games/tanks/editor/camera.ts";

const viewport = { map: { width: 128, height: 64 }, screen: { width: 390, height: 500 } };
const close = { x: 60, y: 30, zoom: 32 };
const finger = { x: 100, y: 300 };

test("the whole map fits the screen", () => {
  const camera = wholeMap(viewport);
  expect(toScreen(viewport, camera, { x: 0, y: 32 })).toEqual({ x: 6, y: 250 });
  expect(toScreen(viewport, camera, { x: 128, y: 32 })).toEqual({ x: 384, y: 250 });
});

test("what is under a pinch stays under it, even at the closest zoom", () => {
  const to = { x: 140, y: 260 };
  for (const scale of [0.5, 2, 100]) {
    const camera = drag(viewport, close, finger, to, scale);
    expect(camera.zoom).toBe(Math.min(32 * scale, CLOSEST_ZOOM));
    expect(toScreen(viewport, camera, toMap(viewport, close, finger))).toEqual({
      x: expect.closeTo(to.x),
      y: expect.closeTo(to.y),
    });
  }
});

test("the map cannot be thrown off the screen or shrunk away", () => {
  const thrown = drag(viewport, close, finger, { x: 1e6, y: 1e6 });
  expect(toScreen(viewport, thrown, { x: 0, y: 0 })).toEqual({ x: 40, y: 40 });
  expect(drag(viewport, close, finger, finger, 0.001)).toEqual(wholeMap(viewport));
});

test("revealing a place moves the view only if it is out of sight", () => {
  expect(reveal(viewport, close, { x: 62, y: 28 })).toEqual(close);
  const far = { x: 100, y: 30 };
  expect(toScreen(viewport, reveal(viewport, close, far), far).x).toBe(390 - 32);
});

test("a bar shows which part of a long side is in view", () => {
  expect(scrollbarRange(20, 360, 400)).toBeUndefined();
  expect(scrollbarRange(-400, 1600, 400)).toEqual([100, 200]);
  expect(scrollbarRange(40, 1600, 400)).toEqual([0, 90]);
});
