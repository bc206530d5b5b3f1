/** A subcell is a position on a map in brick quarters. Lines and mirror images are made of them. */

import { clamp } from "../../../../shared/numbers.ts";
import type { Cell, TankLevel } from "../level.ts";

/** Across and down from the top left, two to a cell. It may lie outside the map. */
export type Subcell = readonly [x: number, y: number];

export type Extent = Pick<TankLevel, "width" | "height">;

export const MIRRORS = ["off", "across", "down", "both"] as const;
export type Mirror = (typeof MIRRORS)[number];

export function cellOf([x, y]: Subcell): Cell {
  return [x >> 1, y >> 1];
}

export function subcellOf([column, row]: Cell): Subcell {
  return [column * 2, row * 2];
}

export function isSameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function isInside({ width, height }: Extent, [x, y]: Subcell): boolean {
  return x >= 0 && y >= 0 && x < width * 2 && y < height * 2;
}

export function nearestInside({ width, height }: Extent, [x, y]: Subcell): Subcell {
  return [clamp(x, 0, width * 2 - 1), clamp(y, 0, height * 2 - 1)];
}

/** Every subcell on the line, to fill the gap between two pointer events. */
export function line([x, y]: Subcell, [toX, toY]: Subcell): Subcell[] {
  const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => [
    x + Math.round(((toX - x) * step) / steps),
    y + Math.round(((toY - y) * step) / steps),
  ]);
}

/** The subcell itself, then its mirror images. */
export function reflections(
  { width, height }: Extent,
  mirror: Mirror,
  subcell: Subcell,
): Subcell[] {
  const [x, y] = subcell;
  const [farX, farY] = [width * 2 - 1 - x, height * 2 - 1 - y];
  const subcells = [subcell];
  if (mirror === "across" || mirror === "both") subcells.push([farX, y]);
  if (mirror === "down" || mirror === "both") subcells.push([x, farY]);
  if (mirror === "both") subcells.push([farX, farY]);
  return subcells;
}
