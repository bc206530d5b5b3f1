import type { Rectangle } from "../../../src/ui/layout/rectangle.ts";

/** Pixels, for rounding. */
export const SLACK = 0.5;

export function overlap(a: Rectangle, b: Rectangle): boolean {
  const across = Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left);
  const down = Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top);
  return across > SLACK && down > SLACK;
}
