import { expect, test } from "vitest";
import {
  CLOSEST_ZOOM,
  drag,
  partInView,
  reveal,
  toMap,
  toScreen,
  wholeMap,
} from "../../../../src/games/tanks/editor/camera.ts";

const framing = { map: { width: 128, height: 64 }, screen: { width: 390, height: 500 } };
const close = { x: 60, y: 30, zoom: 32 };
const finger = { x: 100, y: 300 };

test("the whole map fits the screen", () => {
  const camera = wholeMap(framing);
  expect(toScreen(framing, camera, { x: 0, y: 32 })).toEqual({ x: 6, y: 250 });
  expect(toScreen(framing, camera, { x: 128, y: 32 })).toEqual({ x: 384, y: 250 });
});

test("what is under a pinch stays under it, even at the closest zoom", () => {
  const to = { x: 140, y: 260 };
  for (const scale of [0.5, 2, 100]) {
    const camera = drag(framing, close, finger, to, scale);
    expect(camera.zoom).toBe(Math.min(32 * scale, CLOSEST_ZOOM));
    expect(toScreen(framing, camera, toMap(framing, close, finger))).toEqual({
      x: expect.closeTo(to.x),
      y: expect.closeTo(to.y),
    });
  }
});

test("the map cannot be thrown off the screen or shrunk away", () => {
  const thrown = drag(framing, close, finger, { x: 1e6, y: 1e6 });
  expect(toScreen(framing, thrown, { x: 0, y: 0 })).toEqual({ x: 40, y: 40 });
  expect(drag(framing, close, finger, finger, 0.001)).toEqual(wholeMap(framing));
});

test("revealing a place moves the view only if it is out of sight", () => {
  expect(reveal(framing, close, { x: 62, y: 28 })).toEqual(close);
  const far = { x: 100, y: 30 };
  expect(toScreen(framing, reveal(framing, close, far), far).x).toBe(390 - 32);
});

test("a bar shows which part of a long side is in view", () => {
  expect(partInView(20, 360, 400)).toBeUndefined();
  expect(partInView(-400, 1600, 400)).toEqual([100, 200]);
  expect(partInView(40, 1600, 400)).toEqual([0, 90]);
});
