/** Flat shapes. Coordinates lie on pixel corners, and a pixel belongs where its centre falls. */

import { type Bitmap, getPixel, setPixel } from "../bitmap.ts";
import { colour } from "../palette.ts";
import { mix } from "./noise.ts";
import type { Brush } from "./ramps.ts";

/** Says whether a point is inside. */
export type Figure = (x: number, y: number) => boolean;
export type Point = readonly [x: number, y: number];

export const everywhere: Figure = () => true;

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

/** Takes its corners as SVG does: "0,0 8,0 4,6". */
export function polygon(corners: string | readonly Point[]): Figure {
  const points =
    typeof corners === "string"
      ? corners.split(" ").map((pair) => pair.split(",").map(Number))
      : corners;
  return (x, y) => {
    let inside = false;
    points.forEach(([fromX = 0, fromY = 0], index) => {
      const [toX = 0, toY = 0] = points.at(index - 1) ?? [];
      if (fromY > y !== toY > y && x < mix(fromX, toX, (y - fromY) / (toY - fromY))) {
        inside = !inside;
      }
    });
    return inside;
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

/** Paints a figure with a brush, or with the palette colour of that name. */
export function fill(target: Bitmap, figure: Figure, brush: Brush | string): void {
  const flat = typeof brush === "string" ? colour(brush) : 0;
  for (let y = 0; y < target.height; y++) {
    for (let x = 0; x < target.width; x++) {
      if (!figure(x + 0.5, y + 0.5)) continue;
      const chosen = typeof brush === "string" ? flat : brush(x, y);
      if (chosen !== 0) setPixel(target, x, y, chosen);
    }
  }
}
