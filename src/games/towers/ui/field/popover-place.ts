import type { Point, Size } from "../../../../shared/geometry.ts";
import { clamp } from "../../../../shared/numbers.ts";
import type { Rectangle } from "../../../../ui/layout/rectangle.ts";

const GAP = 6;
/** A hidden cell is worse than the same area of a hidden chooser, and its own cell is the worst. */
const WEIGHT = { popover: 1, cell: 4, ownCell: 40 };
/** The hidden area, in square pixels, that is as bad as one pixel between a popover and its cell. */
const DISTANCE_COST = 4;

/** What a new popover should leave in sight. */
export interface Obstacles {
  popovers: readonly Rectangle[];
  /** The cells of other choosers and cursors. */
  cells: readonly Rectangle[];
}

/**
 * The place in the field that hides least and is nearest to `cell`. Of equal places it takes the
 * one nearer the edge, since the battle is in the middle. `size` is as the screen shows it.
 */
export function placePopover(
  field: Rectangle,
  size: Size,
  cell: Rectangle,
  { popovers, cells }: Obstacles,
): Rectangle {
  const [width, height] = [Math.min(size.width, field.width), Math.min(size.height, field.height)];
  const middle = middleOf(cell);
  const others = [cell, ...popovers, ...cells];
  const lefts = others.flatMap((one) => [one.left - GAP - width, one.left + one.width + GAP]);
  const tops = others.flatMap((one) => [one.top - GAP - height, one.top + one.height + GAP]);
  const places = [middle.x - width / 2, ...lefts].flatMap((left) =>
    [middle.y - height / 2, ...tops].map((top) => ({
      left: clamp(left, field.left, field.left + field.width - width),
      top: clamp(top, field.top, field.top + field.height - height),
      width,
      height,
    })),
  );

  const between = (one: Point, other: Point) => Math.hypot(one.x - other.x, one.y - other.y);
  function costOf(place: Rectangle): number {
    const hidden = (list: readonly Rectangle[]) =>
      list.reduce((sum, one) => sum + overlapOf(place, one), 0);
    return (
      WEIGHT.popover * hidden(popovers) +
      WEIGHT.cell * hidden(cells) +
      WEIGHT.ownCell * hidden([cell]) +
      DISTANCE_COST * between(middleOf(place), middle) -
      between(middleOf(place), middleOf(field))
    );
  }
  return places.reduce((best, place) => (costOf(place) < costOf(best) ? place : best));
}

/** A field on a phone can be narrower than a popover, which then overhangs it on both sides. */
export function widened(field: Rectangle, { width }: Size): Rectangle {
  const extra = Math.max(width - field.width, 0);
  return { ...field, left: field.left - extra / 2, width: field.width + extra };
}

export function enclosing(one: Rectangle, other: Rectangle): Rectangle {
  const [left, top] = [Math.min(one.left, other.left), Math.min(one.top, other.top)];
  const right = Math.max(one.left + one.width, other.left + other.width);
  const bottom = Math.max(one.top + one.height, other.top + other.height);
  return { left, top, width: right - left, height: bottom - top };
}

export function overlapOf(one: Rectangle, other: Rectangle): number {
  const along = (start: "left" | "top", extent: "width" | "height") => {
    const end = Math.min(one[start] + one[extent], other[start] + other[extent]);
    return Math.max(end - Math.max(one[start], other[start]), 0);
  };
  return along("left", "width") * along("top", "height");
}

function middleOf({ left, top, width, height }: Rectangle): Point {
  return { x: left + width / 2, y: top + height / 2 };
}
