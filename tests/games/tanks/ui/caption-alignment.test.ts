import { expect, test } from "vitest";
import {
  captionAlignment,
  hintAlignment,
} from "../../../../src/games/tanks/ui/caption-alignment.ts";

test.each([
  [12, 10, "center"],
  [1, 1, "center"],
  [6, 6, "start"],
  [12, 7, "start"],
  [3, 5, "end"],
])(
  "with the eagle in row %i and a player in row %i, a caption is at the %s",
  (eagle, row, place) => {
    const playerSpawns = [
      [0, row],
      [12, eagle],
    ];
    expect(captionAlignment({ height: 13, eagle: [6, eagle], playerSpawns })).toBe(place);
  },
);

test("a hint keeps off an eagle at either end of the field", () => {
  expect(hintAlignment({ height: 13, eagle: [6, 1] })).toBe("end");
  expect(hintAlignment({ height: 13, eagle: [6, 12] })).toBe("start");
});
