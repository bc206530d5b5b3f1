/** Tapering limbs, for antlers, arms and smoke. */

import {
  type Figure,
  type Points,
  readPoints,
  stroke,
  union,
} from "../../../../../../tools/art/shapes/figures.ts";
import { mix } from "../../../../../../tools/art/shapes/noise.ts";

/** A line through the points, whose radius changes evenly from the first to the last. */
export function branch(path: Points, radius: number, tipRadius = 0.5): Figure {
  const points = readPoints(path);
  const radiusAt = (index: number) => mix(radius, tipRadius, index / (points.length - 1));
  const limb = union(
    ...points
      .slice(1)
      .map((to, index) => stroke(points[index] ?? to, to, radiusAt(index), radiusAt(index + 1))),
  );
  // Nearly every pixel of a large frame is far from a branch, and the box rules those out cheaply.
  const margin = Math.max(radius, tipRadius);
  const [columns, rows] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, right] = [Math.min(...columns) - margin, Math.max(...columns) + margin];
  const [top, bottom] = [Math.min(...rows) - margin, Math.max(...rows) + margin];
  return (x, y) => x >= left && x <= right && y >= top && y <= bottom && limb(x, y);
}
