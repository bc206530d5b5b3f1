/**
 * Converts between map and screen coordinates, in fractional cells. On a wide screen the map is
 * rotated 90° anticlockwise.
 */

import type { Point } from "../../../shared/geometry.ts";
import type { Field } from "./ground.ts";

export function toScreen({ width }: Field, isTurned: boolean, { x, y }: Point): Point {
  return isTurned ? { x: y, y: width - x } : { x, y };
}

export function toMap({ width }: Field, isTurned: boolean, { x, y }: Point): Point {
  return isTurned ? { x: width - y, y: x } : { x, y };
}
