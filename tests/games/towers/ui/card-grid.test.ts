import { expect, test } from "vitest";
import { columnsFor } from "../../../../src/games/towers/ui/bar/card-grid.ts";

test.each([
  { width: 316, height: 94 },
  { width: 314, height: 64 },
  { width: 382, height: 160 },
  { width: 152, height: 198 },
  { width: 152, height: 450 },
])("up to seven cards are all large enough to tap in $width by $height", (room) => {
  for (let count = 1; count <= 7; count++) {
    const columns = columnsFor(count, room);
    const shorter = Math.min(room.width / columns, room.height / Math.ceil(count / columns));
    expect(shorter, `${count} cards`).toBeGreaterThanOrEqual(44);
  }
});

test("three cards stand in a row in a low bar, and in a column in a narrow one", () => {
  expect(columnsFor(3, { width: 316, height: 94 })).toBe(3);
  expect(columnsFor(3, { width: 152, height: 450 })).toBe(1);
});
