import { expect, it } from "vitest";
import { inScene } from "../../../../src/games/arena/view/geometry.ts";
import { watch } from "./watch.ts";

const at = (x) => inScene({ x, y: 12.5 });

it("a shell that is born and dies in one tick is seen to fly, and then to land", () => {
  const { frame, trails } = watch([
    [10, 10],
    [24, 10],
  ]);
  frame(1, ["fire"]);
  expect(trails.boltsAt(0)).toMatchObject([{ ...at(15), trail: 0, hasLanded: false }]);
  expect(trails.boltsAt(0.25)).toMatchObject([{ ...at(19.5), trail: 13.5, hasLanded: false }]);
  expect(trails.boltsAt(0.75)).toMatchObject([{ ...at(24), hasLanded: true }]);
});

it("a bolt and its trail carry on from one tick to the next without a jump", () => {
  const { frame, trails } = watch([[10, 10]]);
  frame(1, ["fire"]);
  const leaving = trails.boltsAt(1);
  frame(1);
  expect(leaving).toMatchObject([at(33)]);
  expect(trails.boltsAt(0)).toEqual(leaving);
});

it("a shell is not seen before it is fired, when a frame holds several ticks", () => {
  const { frame, trails, run } = watch([[10, 10]]);
  run(2);
  frame(1, ["fire"]);
  expect(trails.boltsAt(-1)).toEqual([]);
  expect(trails.boltsAt(0.5)).toHaveLength(1);
});
