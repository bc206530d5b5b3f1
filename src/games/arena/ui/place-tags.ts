/** Where name tags go. Lengths are CSS pixels, from the field's top left corner. */

import type { Size } from "../../../shared/geometry.ts";

/** A tag's size, and the middle of its robot. */
export interface RoundOptions extends Size {
  x: number;
  y: number;
}

export interface Tag extends Size {
  left: number;
  top: number;
  /** Whether it lies under the tag of an earlier tank, and so could not be read. */
  isCovered: boolean;
}

/**
 * Each tag hangs `drop` below its robot's middle, or stands over the robot's badges where the field
 * ends. A robot that is not to be seen has null.
 */
export function placeTags(wishes: readonly (RoundOptions | null)[], field: Size, drop: number) {
  const legible: Tag[] = [];
  return wishes.map((wish): Tag | null => {
    if (!wish) return null;
    const { x, y, width, height } = wish;
    const left = Math.max(Math.min(x - width / 2, field.width - width), 0);
    const fitsBelow = y + drop + height <= field.height;
    const top = fitsBelow ? y + drop : Math.max(y - 2 * drop - height, 0);
    const isCovered = legible.some(
      (other) =>
        left < other.left + other.width &&
        other.left < left + width &&
        Math.abs(top - other.top) < height * 0.75,
    );
    const tag = { left, top, width, height, isCovered };
    if (!isCovered) legible.push(tag);
    return tag;
  });
}
