/**
 * On a wide screen the map is given a quarter turn to the left, so that its top is at the screen's
 * left. Both functions work in cells, with fractions.
 */

import type { Point } from "../../../shared/geometry.ts";
import type { Field } from "./road.ts";

export function toScreen({ width }: Field, isTurned: boolean, { x, y }: Point): Point {
  return isTurned ? { x: y, y: width - x } : { x, y };
}

export function toMap({ width }: Field, isTurned: boolean, { x, y }: Point): Point {
  return isTurned ? { x: width - y, y: x } : { x, y };
}
