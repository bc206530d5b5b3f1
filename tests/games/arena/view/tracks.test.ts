import { expect, test } from "vitest";
import { Tracks } from "../../../../src/games/arena/view/tracks.ts";

const REGIONS = [
  [0, 0, 14, 24],
  [20, 0, 24, 14],
];

/** Left, top, width and height of each quad, after a robot has driven a way in its first second. */
function quadsAt(time, from, to) {
  const [tracks, quads] = [new Tracks({ region: (_kind, frame) => REGIONS[frame] }), []];
  tracks.trace(0, "track", [from, to], [0, 1]);
  tracks.draw({ draw: (_picture, part, x, y) => quads.push([x, y, part[2], part[3]]) }, time);
  return quads;
}

test("a straight way takes as few quads as its sprite allows", () => {
  expect(quadsAt(1, { x: 30, y: 50 }, { x: 60, y: 50 })).toEqual([
    [30, 43, 24, 14],
    [54, 43, 6, 14],
  ]);
});

test("a print is not seen before its robot has passed, nor after it has faded", () => {
  const way = [
    { x: 50, y: 61 },
    { x: 50, y: 49 },
  ];
  expect(quadsAt(0.3, ...way)).toEqual([[43, 57, 14, 6]]);
  expect(quadsAt(4, ...way)).toEqual([]);
});
