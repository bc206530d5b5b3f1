/** Where controls lie from one another, and which boxes scroll around them. */

import type { DirectionName } from "../../shared/actions.ts";

export type Box = Record<"top" | "right" | "bottom" | "left", number>;

/** A control off to the side counts as this many times further than one straight ahead. */
const SIDEWAYS_COST = 3;
/** CSS pixels by which neighbours may overlap. */
const SLACK = 4;

export function isVertical(direction: DirectionName): boolean {
  return direction === "up" || direction === "down";
}

export function gapsBetween(from: Box, to: Box): Record<DirectionName, number> {
  return {
    up: from.top - to.bottom,
    down: to.top - from.bottom,
    left: from.left - to.right,
    right: to.left - from.right,
  };
}

/** Infinite for a box that does not lie that way. */
export function distance(from: Box, to: Box, direction: DirectionName): number {
  const gaps = gapsBetween(from, to);
  if (gaps[direction] < -SLACK) return Number.POSITIVE_INFINITY;
  const aside = isVertical(direction)
    ? Math.max(gaps.left, gaps.right)
    : Math.max(gaps.up, gaps.down);
  // Among controls straight ahead, the one that overlaps most wins.
  return gaps[direction] + (aside > 0 ? aside * SIDEWAYS_COST : aside / 1000);
}

/** CSS pixels that a box could still scroll that way. */
export function scrollRoom(box: Element, direction: DirectionName): number {
  return {
    up: box.scrollTop,
    down: box.scrollHeight - box.clientHeight - box.scrollTop,
    left: box.scrollLeft,
    right: box.scrollWidth - box.clientWidth - box.scrollLeft,
  }[direction];
}

/** The boxes that scroll along this direction, from the element itself outward. */
export function scrollersAround(element: Element | null, direction: DirectionName): Element[] {
  if (!element) return [];
  const { overflowX, overflowY } = getComputedStyle(element);
  const scrolls = isVertical(direction)
    ? overflowY === "auto" && element.scrollHeight > element.clientHeight
    : overflowX === "auto" && element.scrollWidth > element.clientWidth;
  const outer = element.matches("dialog") ? [] : scrollersAround(element.parentElement, direction);
  return scrolls ? [element, ...outer] : outer;
}

/** An element as seen from within `frame`: what has scrolled out of sight lies at the edge. */
export function boxWithin(frame: Element, element: Element): Box {
  let box: Box = element.getBoundingClientRect();
  const scrollers = [...scrollersAround(element, "down"), ...scrollersAround(element, "right")];
  for (const scroller of scrollers.filter((one) => one !== frame && frame.contains(one))) {
    const edge = scroller.getBoundingClientRect();
    const across = (x: number) => Math.min(Math.max(x, edge.left), edge.right);
    const down = (y: number) => Math.min(Math.max(y, edge.top), edge.bottom);
    const [left, right] = [across(box.left), across(box.right)];
    box = { left, right, top: down(box.top), bottom: down(box.bottom) };
  }
  return box;
}
