import { expect, test } from "vitest";
import index from "../../../../generated/atlases/tanks.ts";
import { RIGHT, UP } from "../../../../src/games/tanks/model/geometry.ts";
import { GroundMarks } from "../../../../src/games/tanks/view/ground-marks.ts";
import { Atlas } from "../../../../src/main/render/atlas.ts";
import { range } from "../../../worker/rounds.ts";

const createMarks = () => new GroundMarks(new Atlas(null, index));

/** The left, top, width and height of each quad. */
function drawn(marks, time) {
  const quads = [];
  marks.draw({ draw: (_, region, x, y) => quads.push([x, y, ...region.slice(2)]) }, time);
  return quads;
}

test("a straight track is one quad for each 16 pixels, with no gap between them", () => {
  const marks = createMarks();
  for (const step of range(29)) marks.tread(1, UP, 40, 100 - step, 0);
  expect(drawn(marks, 0)).toEqual([
    [34, 86, 12, 16],
    [34, 70, 12, 16],
  ]);
});

test("a turn starts a new stretch, and each tank has its own", () => {
  const marks = createMarks();
  marks.tread(1, UP, 40, 100, 0);
  marks.tread(2, UP, 40, 104, 0);
  marks.tread(1, RIGHT, 40, 100, 0);
  expect(drawn(marks, 0)).toHaveLength(3);
});

test("tracks last three seconds, and the latest forty stains twenty", () => {
  const marks = createMarks();
  marks.tread(1, UP, 40, 100, 0);
  for (const x of range(50)) marks.leave("scorch", x, 0, 1, 0);
  expect([2.9, 3, 19.9, 20].map((time) => drawn(marks, time).length)).toEqual([41, 40, 40, 0]);
});
