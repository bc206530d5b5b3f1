/** One step in a direction: to the nearest control that way, or along text that must scroll by. */

import type { DirectionName } from "../../shared/actions.ts";
import {
  boxWithin,
  distance,
  gapsBetween,
  isVertical,
  scrollersAround,
  scrollRoom,
} from "./geometry.ts";

const CONTROLS = `:is(button, input, textarea, summary, a[href], [contenteditable=true],
  [tabindex="0"]):not(:disabled, [tabindex="-1"])`;
/** Of a scrolling box, the share that one step moves. */
const STRIDE = 0.6;
/** CSS pixels of padding, which are not worth a step of their own. */
const MARGIN = 20;

/** Where the focus last was. A button that becomes disabled drops it. */
let latest: WeakRef<Element> | undefined;

export function trackFocus(): void {
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) latest = new WeakRef(target);
  });
}

/** Whether a round has the keys and pads for itself. */
export function isSteering(): boolean {
  return document.querySelector("[data-steering]") !== null;
}

export function topDialog(): Element | undefined {
  return [...document.querySelectorAll("dialog[open]")].at(-1);
}

function isShown(element: Element): boolean {
  const { width } = element.getBoundingClientRect();
  return width > 0 && getComputedStyle(element).visibility === "visible";
}

function focus(control: HTMLElement | undefined): boolean {
  control?.focus({ focusVisible: true, preventScroll: true });
  control?.scrollIntoView({ block: "nearest", inline: "nearest" });
  return control !== undefined;
}

/** With no direction, it only finds the focus a place if it has none. */
export function moveFocus(direction?: DirectionName): boolean {
  const layer = topDialog() ?? document.body;
  const controls = [...layer.querySelectorAll<HTMLElement>(CONTROLS)].filter(isShown);
  const from = latest?.deref();
  if (!from || from === layer || !layer.contains(from) || !isShown(from)) {
    return focus(controls.find((control) => control.matches("[data-first]")) ?? controls[0]);
  }
  if (!direction) return false;

  for (const scroller of scrollersAround(from, direction)) {
    const next = nearest(scroller, from, controls, direction);
    if (scrollToward(scroller, next, direction) || focus(next)) return true;
  }
  return focus(nearest(layer, from, controls, direction));
}

function nearest(frame: Element, from: Element, all: HTMLElement[], direction: DirectionName) {
  const start = boxWithin(frame, from);
  const controls = all.filter((control) => frame.contains(control) && control !== from);
  const distances = controls.map((control) =>
    distance(start, boxWithin(frame, control), direction),
  );
  const least = Math.min(...distances);
  return Number.isFinite(least) ? controls[distances.indexOf(least)] : undefined;
}

/** Scrolls instead of moving the focus, unless `next` is within one stride. True if it did. */
function scrollToward(scroller: Element, next: Element | undefined, direction: DirectionName) {
  const stride = STRIDE * (isVertical(direction) ? scroller.clientHeight : scroller.clientWidth);
  const edge = scroller.getBoundingClientRect();
  if (next && gapsBetween(edge, next.getBoundingClientRect())[direction] < stride) return false;
  const room = scrollRoom(scroller, direction);
  const signed = direction === "up" || direction === "left" ? -stride : stride;
  scroller.scrollBy(isVertical(direction) ? { top: signed } : { left: signed });
  return room > MARGIN;
}
