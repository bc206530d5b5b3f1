import type { Point } from "../../../shared/geometry.ts";
import { clamp } from "../../../shared/numbers.ts";
import type { Rectangle } from "../../../ui/layout/rectangle.ts";

/** In CSS pixels from the field's top left corner. */
export interface Anchor {
  /** The middle of the chosen cell, and its width. */
  cell: Point;
  side: number;
  /** The cell of a chooser that is already open. */
  avoid?: Point;
}

const GAP = 6;

/**
 * Beside its cell and inside the field, and away from an earlier chooser, so that it covers neither
 * that nor its cell. `size` is as its reader sees it, after `turns` quarter turns.
 */
export function placePopover(
  field: Rectangle,
  size: { width: number; height: number },
  turns: number,
  anchor: Anchor,
): Rectangle {
  if (turns % 2 === 1) {
    const swap = ({ x, y }: Point) => ({ x: y, y: x });
    const swapped = {
      ...anchor,
      cell: swap(anchor.cell),
      avoid: anchor.avoid && swap(anchor.avoid),
    };
    return transpose(placePopover(transpose(field), size, 0, swapped));
  }
  const { cell, side, avoid } = anchor;
  const wantsBelow = avoid ? avoid.y < cell.y : cell.y >= field.height / 2;
  const [above, below] = [cell.y - side / 2 - size.height - GAP, cell.y + side / 2 + GAP];
  const isBelow = above < 0 || (wantsBelow && below + size.height <= field.height);
  const width = Math.min(size.width, field.width);
  return {
    left: field.left + clamp(cell.x - width / 2, 0, field.width - width),
    top: field.top + (isBelow ? below : above),
    width,
    height: size.height,
  };
}

function transpose({ left, top, width, height }: Rectangle): Rectangle {
  return { left: top, top: left, width: height, height: width };
}
