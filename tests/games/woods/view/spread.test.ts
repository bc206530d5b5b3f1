import { expect, it } from "vitest";
import { sidestep } from "../../../../src/games/woods/view/spread.ts";

const drawnAt = (xs: number[], gap: number) => {
  const all = xs.map((x, variant) => ({ x, y: 0, variant }));
  return all.map((one) => one.x + sidestep(one, all, gap));
};

it("lines up those in one place by seat, the first in front", () => {
  expect(drawnAt([0, 0, 0, 0], 6)).toEqual([9, 3, -3, -9]);
});

it("leaves those who are clear of each other where they are", () => {
  expect(drawnAt([0, 12, 24], 12)).toEqual([0, 12, 24]);
});
