import { expect, test } from "vitest";
import { UNIT } from "../../../../src/games/arena/model/snapshot.ts";
import { ShellTrails } from "../../../../src/games/arena/view/shell-trails.ts";

const flyingRight = (x: number, y: number) => [
  { id: 20, tank: 0, facing: 1, x: x * UNIT, y: y * UNIT, movedX: 3 * UNIT, movedY: 0, power: 0 },
];

test("a shell that turns out to have been fired along another line is drawn on that line", () => {
  const [misled, told] = [new ShellTrails(3), new ShellTrails(3)];
  misled.accept(flyingRight(10, 10));
  for (const trails of [misled, told]) trails.accept(flyingRight(13, 14));
  expect(misled.boltsAt(1)).toEqual(told.boltsAt(1));
});
