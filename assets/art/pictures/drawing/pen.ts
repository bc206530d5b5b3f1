/**
 * Shapes that know their bounds, so that a forest of thousands of them is quick to draw. Points
 * are written as SVG writes them: "0,0 8,0 4,6".
 */

import {
  type Bounds,
  ellipse,
  type Figure,
  type Point,
  type Points,
  polygon,
  readPoints,
  stroke,
} from "../../../../tools/art/shapes/figures.ts";
import { mix } from "../../../../tools/art/shapes/noise.ts";
import { swing } from "../../../../tools/art/shapes/solids.ts";

export { type Points, readPoints };

export interface Shape extends Bounds {
  covers: Figure;
}

/** Where a drawing's own coordinates fall in the picture. */
export interface Placing {
  at: Point;
  scale?: number;
  mirrored?: boolean;
  /** Degrees clockwise, before mirroring. */
  tilt?: number;
}

export interface Pen {
  scale: number;
  point(point: Point): Point;
  /** It stays upright when the pen is tilted. */
  oval(x: number, y: number, across: number, down?: number): Shape;
  corners(points: Points): Shape;
  /** A closed curve through the points. */
  blob(points: Points): Shape;
  /** An open curve through the points, tapering from one radius to the other. */
  line(points: Points, radius?: number, endRadius?: number): Shape;
}

const CURVE_STEPS = 4;

/** Adds points along a Catmull-Rom spline. */
export function smooth(points: readonly Point[], closed = false): Point[] {
  const count = points.length;
  const spans = closed ? count : count - 1;
  return Array.from({ length: spans * CURVE_STEPS + 1 }, (_, step): Point => {
    const share = (step % CURVE_STEPS) / CURVE_STEPS;
    const along = (axis: 0 | 1) => {
      const [before = 0, from = 0, to = 0, after = 0] = [-1, 0, 1, 2].map((offset) => {
        const index = Math.floor(step / CURVE_STEPS) + offset;
        const kept = closed ? (index + count) % count : Math.max(0, Math.min(count - 1, index));
        return points[kept]?.[axis];
      });
      const bend = mix(2 * from - before - to, 2 * to - from - after, share);
      return mix(from, to, share) + (share * (1 - share) * bend) / 2;
    };
    return [along(0), along(1)];
  });
}

function around(points: readonly Point[], margin: number, covers: Figure): Shape {
  const [columns, rows] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, right] = [Math.min(...columns) - margin, Math.max(...columns) + margin];
  const [top, bottom] = [Math.min(...rows) - margin, Math.max(...rows) + margin];
  const inBounds = (x: number, y: number) => x >= left && x <= right && y >= top && y <= bottom;
  return { left, top, right, bottom, covers: (x, y) => inBounds(x, y) && covers(x, y) };
}

export function join(...shapes: Shape[]): Shape {
  const corners = shapes.flatMap(({ left, top, right, bottom }): Point[] => [
    [left, top],
    [right, bottom],
  ]);
  return around(corners, 0, (x, y) => shapes.some(({ covers }) => covers(x, y)));
}

export function within(shape: Shape, frame: Shape): Shape {
  return { ...shape, covers: (x, y) => shape.covers(x, y) && frame.covers(x, y) };
}

export function createPen({ at, scale = 1, mirrored = false, tilt = 0 }: Placing): Pen {
  const point = ([x, y]: Point): Point => {
    const [across, down] = swing(x * scale, y * scale, tilt);
    return [at[0] + (mirrored ? -across : across), at[1] + down];
  };
  const placed = (points: Points) => readPoints(points).map(point);
  const enclosed = (points: Point[]) => around(points, 0, polygon(points));
  return {
    scale,
    point,
    oval(x, y, across, down = across) {
      const centre = point([x, y]);
      return around(
        [centre],
        Math.max(across, down) * scale,
        ellipse(...centre, across * scale, down * scale),
      );
    },
    corners: (points) => enclosed(placed(points)),
    blob: (points) => enclosed(smooth(placed(points), true)),
    line(points, radius = 0, endRadius = radius) {
      const curve = smooth(placed(points));
      const radiusAt = (index: number) =>
        Math.max(0.52, mix(radius, endRadius, index / (curve.length - 1)) * scale);
      const pieces = curve.slice(1).map((to, index) => {
        const from = curve[index] ?? to;
        const radii = [radiusAt(index), radiusAt(index + 1)] as const;
        return around([from, to], Math.max(...radii), stroke(from, to, ...radii));
      });
      return join(...pieces);
    },
  };
}

/** Draws in the picture's own pixels. */
export const PAGE = createPen({ at: [0, 0] });
