import { expect, test } from "vitest";
import { extendStroke, type Stroke } from "../../../src/main/input/swipes.ts";

/** The directions that a finger gives as it follows these moves, two pixels at a time. */
function directionsOf(...moves: [across: number, down: number][]) {
  let stroke: Stroke = { x: 0, y: 0, direction: null };
  let [x, y] = [0, 0];
  const given = [];
  for (const [across, down] of moves) {
    const parts = Math.ceil(Math.hypot(across, down) / 2);
    for (let part = 0; part < parts; part++) {
      [x, y] = [x + across / parts, y + down / parts];
      stroke = extendStroke(stroke, x, y);
      if (stroke.direction && stroke.direction !== given.at(-1)) given.push(stroke.direction);
    }
  }
  return given;
}

test("a tap that slips a little is no swipe", () => {
  expect(directionsOf([7, 5])).toEqual([]);
});

test.each([
  [14, 3, "right"],
  [-14, 3, "left"],
  [3, -14, "up"],
  [3, 14, "down"],
])("a short stroke of %i, %i is %s", (across, down, direction) => {
  expect(directionsOf([across, down])).toEqual([direction]);
});

test("a finger can turn and go back without lifting, however far it has come", () => {
  expect(directionsOf([200, 0], [0, -36], [0, 48])).toEqual(["right", "up", "down"]);
});

test("a thumb that curls at the end of a swipe gives no second turn", () => {
  expect(directionsOf([60, 0], [20, 22], [2, 10])).toEqual(["right"]);
});
