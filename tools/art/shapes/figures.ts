/** Flat shapes. Coordinates lie on pixel corners, and a pixel belongs where its centre falls. */

import { type Bitmap, getPixel, setPixel } from "../bitmap.ts";
import { colour } from "../palette.ts";
import { mix } from "./noise.ts";
import type { Brush } from "./ramps.ts";

/** Says whether a point is inside. */
export type Figure = (x: number, y: number) => boolean;
export type Point = readonly [x: number, y: number];

/** A list, or text as SVG writes it: "0,0 8,0 4,6". */
export type Points = string | readonly Point[];

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const everywhere: Figure = () => true;

export function readPoints(points: Points): readonly Point[] {
  if (typeof points !== "string") return points;
  return points
    .trim()
    .split(/\s+/)
    .map((pair): Point => {
      const [x = 0, y = 0] = pair.split(",").map(Number);
      return [x, y];
    });
}

export function rectangle(left: number, top: number, width: number, height: number): Figure {
  return (x, y) => x >= left && y >= top && x < left + width && y < top + height;
}

export function ellipse(centreX: number, centreY: number, across: number, down = across): Figure {
  return (x, y) => ((x - centreX) / across) ** 2 + ((y - centreY) / down) ** 2 <= 1;
}

/** A line with round ends, whose radius changes evenly from one end to the other. */
export function stroke(from: Point, to: Point, radius = 0.5, endRadius = radius): Figure {
  const across = to[0] - from[0];
  const down = to[1] - from[1];
  return (x, y) => {
    const along = ((x - from[0]) * across + (y - from[1]) * down) / (across ** 2 + down ** 2 || 1);
    const share = Math.max(0, Math.min(1, along));
    const distance = Math.hypot(x - from[0] - across * share, y - from[1] - down * share);
    return distance <= mix(radius, endRadius, share);
  };
}

/** It remembers where each row crosses its edges, since every pixel of a row asks. */
export function polygon(corners: Points): Figure {
  const points = readPoints(corners);
  const rows = new Map<number, number[]>();
  const crossingsAt = (y: number) =>
    points.flatMap((from, index) => {
      const to = points.at(index - 1) ?? from;
      const crosses = from[1] > y !== to[1] > y;
      return crosses ? [mix(from[0], to[0], (y - from[1]) / (to[1] - from[1]))] : [];
    });
  return (x, y) => {
    const crossings = rows.get(y) ?? crossingsAt(y);
    rows.set(y, crossings);
    return crossings.reduce((inside, crossing) => inside !== x < crossing, false);
  };
}

/** A star whose corners, clockwise from the top, lie at the given distances from its centre. */
export function star([x, y]: Point, radii: readonly number[]): Figure {
  return polygon(
    radii.map((radius, index): Point => {
      const angle = (index / radii.length) * 2 * Math.PI;
      return [x + Math.sin(angle) * radius, y - Math.cos(angle) * radius];
    }),
  );
}

export function union(...figures: Figure[]): Figure {
  return (x, y) => figures.some((figure) => figure(x, y));
}

export function without(figure: Figure, ...holes: Figure[]): Figure {
  return (x, y) => figure(x, y) && !holes.some((hole) => hole(x, y));
}

/** Scales a figure about the origin, then moves it. */
export function place(figure: Figure, left: number, top: number, scale = 1): Figure {
  return (x, y) => figure((x - left) / scale, (y - top) / scale);
}

/** The pixels of a bitmap that are not transparent. */
export function shapeOf(bitmap: Bitmap): Figure {
  return (x, y) => getPixel(bitmap, Math.floor(x), Math.floor(y)) !== 0;
}

/** Paints a figure with a brush, or with the palette colour of that name. `bounds` saves time. */
export function fill(target: Bitmap, figure: Figure, brush: Brush | string, bounds?: Bounds): void {
  const flat = typeof brush === "string" ? colour(brush) : 0;
  const { left = 0, top = 0, right = Infinity, bottom = Infinity } = bounds ?? {};
  for (let y = Math.max(0, Math.floor(top)); y < Math.min(target.height, bottom); y++) {
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(target.width, right); x++) {
      if (!figure(x + 0.5, y + 0.5)) continue;
      const chosen = typeof brush === "string" ? flat : brush(x, y);
      if (chosen !== 0) setPixel(target, x, y, chosen);
    }
  }
}
