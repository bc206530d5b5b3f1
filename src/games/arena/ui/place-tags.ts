/** Where name tags go. Lengths are CSS pixels, from the field's top left corner. */

import type { Size } from "../../../shared/geometry.ts";

/** A tag's size, and the middle of its robot. */
interface TagAnchor extends Size {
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
 * Puts each tag `drop` below its robot's middle, or above its badges at the field's bottom edge. A
 * hidden robot's anchor and tag are null.
 */
export function placeTags(anchors: readonly (TagAnchor | null)[], field: Size, drop: number) {
  const legible: Tag[] = [];
  return anchors.map((anchor): Tag | null => {
    if (!anchor) return null;
    const { x, y, width, height } = anchor;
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
