/**
 * When a tap replaces what was under the finger, the second half of a double tap would land on
 * something that the player has not seen yet. That tap is dropped. Taps elsewhere count at once,
 * and so does every tap while the first control is still in its place.
 */

import type { Box } from "./geometry.ts";
import { topDialog } from "./move-focus.ts";

/** Milliseconds from the end of one tap to the start of the next, within which they are a pair. */
export const DOUBLE_TAP_TIME = 400;
/** CSS pixels by which the second tap may miss the first. */
const SLOP = { finger: 32, mouse: 8 };
/** Milliseconds between checks of which buttons now lie under a tap. */
const MARK_INTERVAL = 16;
/** Sticks, fire buttons and keypad keys. */
const GAME_CONTROL = ".zone";
/** A button that takes two taps invites a third, and a slower one, so its place is guarded twice as long. */
const TAPPED_TWICE = ".tapped-twice";

interface Tap {
  control: Element;
  x: number;
  y: number;
  /** Where a second tap would land. */
  area: Box[];
  /** Infinite while the finger is down. */
  expires: number;
}

/** One for each finger, since two people may share the screen. */
let recent: Tap[] = [];
/** By pointer id, the taps whose time starts when that finger lifts. */
const fingers = new Map<number, Tap>();
/** The tap that the latest finger may be repeating. */
let latestFirst: Tap | undefined;

export function ignoreStrayTaps(): void {
  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("pointerup", onPointerEnd, { capture: true });
  addEventListener("pointercancel", onPointerEnd, { capture: true });
  addEventListener("mousedown", dropIfStray, { capture: true });
  addEventListener(
    "click",
    (event) => {
      dropIfStray(event);
      latestFirst = undefined;
    },
    { capture: true },
  );
  addEventListener("keydown", forget, { capture: true });
}

/** Whether the latest finger came down as the second of a pair, on something new. */
export function isStray(event: Event): boolean {
  return event.isTrusted && missed(latestFirst, event.target);
}

function forget(): void {
  recent = [];
  latestFirst = undefined;
}

function onPointerDown(event: PointerEvent): void {
  const { clientX: x, clientY: y, pointerId, target } = event;
  // A finger whose lifting was never reported must not keep its place guarded.
  if (event.isPrimary) recent = recent.filter(({ expires }) => Number.isFinite(expires));
  const control = target instanceof Element ? target.closest(`button, ${GAME_CONTROL}`) : null;
  const isGameControl = control?.matches(GAME_CONTROL);
  recent = recent.filter(({ expires }) => expires > event.timeStamp);
  const first = isGameControl ? undefined : recent.findLast((tap) => covers(tap, x, y));
  latestFirst = first;
  if (first && missed(first, target)) {
    // Fire and the keypad are mashed, so their guard lasts until the mashing stops.
    if (first.control.matches(GAME_CONTROL)) fingers.set(pointerId, first);
    event.stopPropagation();
    return;
  }
  // A lone finger that has gone on to something else is not in the middle of a double tap.
  if (event.isPrimary && !isGameControl) recent = [];
  if (!control) return;
  const tap = { control, x, y, area: areaOf(control, event), expires: Number.POSITIVE_INFINITY };
  recent.push(tap);
  fingers.set(pointerId, tap);
}

function onPointerEnd({ pointerId, timeStamp }: PointerEvent): void {
  const tap = fingers.get(pointerId);
  fingers.delete(pointerId);
  if (!tap) return;
  tap.expires = timeStamp + DOUBLE_TAP_TIME * (tap.control.matches(TAPPED_TWICE) ? 2 : 1);
  markGuardedButtons(tap);
}

function dropIfStray(event: Event): void {
  if (!isStray(event)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Someone typing on a keypad may go for any of its keys next. */
function areaOf(control: Element, { clientX: x, clientY: y, pointerType }: PointerEvent): Box[] {
  if (control.matches(".keypad-key")) {
    const keys = control.parentElement?.querySelectorAll(".keypad-key") ?? [];
    return [...keys].map((key) => key.getBoundingClientRect());
  }
  const slop = pointerType === "mouse" ? SLOP.mouse : SLOP.finger;
  return [{ left: x - slop, right: x + slop, top: y - slop, bottom: y + slop }];
}

function covers({ area }: Tap, x: number, y: number): boolean {
  return area.some((box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);
}

/** Whether the first tap's control has gone, moved or been covered, and `target` is not part of it. */
function missed(first: Tap | undefined, target: EventTarget | null): boolean {
  if (!first || (target instanceof Node && first.control.contains(target))) return false;
  return !first.control.contains(document.elementFromPoint(first.x, first.y));
}

/** Sets `aria-disabled` on buttons that would drop a tap, for assistive technology and tests. */
function markGuardedButtons(tap: Tap, marked = new Set<Element>()): void {
  if (!recent.includes(tap) || performance.now() > tap.expires) {
    for (const button of marked) button.removeAttribute("aria-disabled");
    return;
  }
  const layer = missed(tap, null) ? (topDialog() ?? document) : undefined;
  for (const button of layer?.querySelectorAll("button:not([aria-disabled])") ?? []) {
    const { x, y, width, height } = button.getBoundingClientRect();
    if (button === tap.control || !covers(tap, x + width / 2, y + height / 2)) continue;
    button.setAttribute("aria-disabled", "true");
    marked.add(button);
  }
  setTimeout(() => markGuardedButtons(tap, marked), MARK_INTERVAL);
}
