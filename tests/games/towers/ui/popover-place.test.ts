import { expect, test } from "vitest";
import { overlapOf, placePopover } from "../../../../src/games/towers/ui/field/popover-place.ts";
import { range } from "../../../worker/rounds.ts";

/** A tablet's field between four bars, and its cells. */
const SIDE = 60;
const FIELD = { left: 200, top: 100, width: 12 * SIDE, height: 9 * SIDE };
const cellAt = (column: number, row: number) => ({
  left: FIELD.left + column * SIDE,
  top: FIELD.top + row * SIDE,
  width: SIDE,
  height: SIDE,
});
const [WIDE, TALL] = [
  { width: 426, height: 102 },
  { width: 102, height: 426 },
];

test.each([WIDE, TALL])("a popover of %o lies in the field, next to its cell", (size) => {
  for (const index of range(12 * 9)) {
    const cell = cellAt(index % 12, Math.floor(index / 12));
    const place = placePopover(FIELD, size, cell, { popovers: [], cells: [] });
    const surroundings = {
      left: cell.left - 8,
      top: cell.top - 8,
      width: SIDE + 16,
      height: SIDE + 16,
    };
    expect(overlapOf(place, FIELD)).toBe(size.width * size.height);
    expect(overlapOf(place, cell)).toBe(0);
    expect(overlapOf(place, surroundings)).toBeGreaterThan(0);
  }
});

test.each([WIDE, TALL])(
  "four of %o on neighbouring cells hide no cell and not each other",
  (size) => {
    const cells = [4, 5, 6, 7].map((column) => cellAt(column, 4));
    const popovers = [];
    for (const cell of cells) {
      const place = placePopover(FIELD, size, cell, { popovers, cells });
      expect([...cells, ...popovers].filter((other) => overlapOf(place, other) > 0)).toEqual([]);
      popovers.push(place);
    }
  },
);
