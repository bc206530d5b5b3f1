/** The painter cannot rotate, so a line is a row of short sprites that are drawn at every slope. */

import type { Point } from "../../../shared/geometry.ts";
import { distance } from "../../../shared/geometry.ts";
import type { Context, Sprite } from "./art.ts";
import { frameFacing } from "./layout.ts";

/** The art pixels that one sprite covers. */
export const SEGMENT = 8;
/** A segment looks the same from either end, so its 16 frames wrap round to serve twice as many. */
const SLOPES = 32;

export function drawLine(
  { painter, atlas }: Context,
  sprite: Sprite,
  from: Point,
  to: Point,
  opacity = 1,
): void {
  const way = { x: to.x - from.x, y: to.y - from.y };
  const frame = frameFacing(way, SLOPES);
  const count = Math.ceil(distance(from, to) / SEGMENT);
  for (let index = 0; index < count; index++) {
    const along = (index + 0.5) / count;
    atlas.draw(painter, sprite, frame, from.x + way.x * along, from.y + way.y * along, opacity);
  }
}

/** The corners of a jagged line, ending at `to`. The same seed gives the same corners. */
export function zigzag(from: Point, to: Point, seed: number): Point[] {
  const length = distance(from, to);
  const count = Math.max(Math.ceil(length / (SEGMENT - 2)), 1);
  const [across, down] = [to.x - from.x, to.y - from.y];
  const corners: Point[] = [];
  for (let index = 1; index < count; index++) {
    const swing = ((index + seed) % 2 ? 1 : -1) * (1.6 + Math.sin(seed * 5.1 + index * 2.3));
    const [along, aside] = [index / count, swing / length];
    corners.push({
      x: from.x + across * along - down * aside,
      y: from.y + down * along + across * aside,
    });
  }
  corners.push(to);
  return corners;
}

export function drawZigzag(
  context: Context,
  sprite: Sprite,
  from: Point,
  to: Point,
  seed: number,
  opacity: number,
): void {
  let last = from;
  for (const corner of zigzag(from, to, seed)) {
    drawLine(context, sprite, last, corner, opacity);
    last = corner;
  }
}
