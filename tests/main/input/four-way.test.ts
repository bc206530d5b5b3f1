import { describe, expect, test } from "vitest";
import { fourWay } from "../../../src/main/input/four-way.ts";
import { DIRECTION_NAMES, type DirectionName } from "../../../src/shared/actions.ts";

/** `degrees` run clockwise from up. */
function tilt(degrees: number, current: DirectionName | null, travel = 1) {
  const angle = (degrees * Math.PI) / 180;
  return fourWay(Math.sin(angle) * travel, -Math.cos(angle) * travel, current);
}

describe.each(DIRECTION_NAMES)("%s", (direction) => {
  const quarter = DIRECTION_NAMES.indexOf(direction);
  const bearing = quarter * 90;

  test("is chosen from rest anywhere in its quarter", () => {
    for (const off of [-44, 0, 44]) expect(tilt(bearing + off, null)).toBe(direction);
  });

  test("needs about a fifth of the stick's travel, and ends inside that", () => {
    expect(tilt(bearing, null, 0.22)).toBe(direction);
    expect(tilt(bearing, null, 0.18)).toBeNull();
    expect(tilt(bearing, direction, 0.18)).toBeNull();
  });

  test.each([1, -1])("holds for 10° past the diagonal, and gives way by 15° (side %i)", (side) => {
    expect(tilt(bearing + side * 55, direction)).toBe(direction);
    expect(tilt(bearing + side * 60, direction)).toBe(DIRECTION_NAMES[(quarter + side + 4) % 4]);
  });

  test("reverses at once", () => {
    expect(tilt(bearing + 180, direction)).toBe(DIRECTION_NAMES[(quarter + 2) % 4]);
  });
});
