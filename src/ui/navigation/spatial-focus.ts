/** Arrow keys and gamepads move the focus to the nearest control that way, on any screen. */

import { listenToPads, type PadEvent } from "../../main/input/gamepads.ts";
import { isTyping } from "../../main/input/typing.ts";
import { isDirectionName } from "../../shared/actions.ts";
import { isVertical } from "./geometry.ts";
import { moveFocus, trackFocus } from "./move-focus.ts";
import { handleMenuPad } from "./pad-menus.ts";

/** Milliseconds after which a pad's held direction repeats, and between repeats. */
const REPEAT = { after: 400, every: 110 };

let held: PadEvent | null = null;

export function startSpatialFocus(): void {
  const { dataset } = document.documentElement;
  trackFocus();
  addEventListener("pointerdown", () => delete dataset.keys);
  addEventListener("keydown", (event) => {
    dataset.keys = "keyboard";
    if (!isSteering() && !event.defaultPrevented) onKey(event);
  });
  addEventListener("gamepaddisconnected", () => {
    held = null;
  });
  listenToPads((event) => {
    if (held?.control === event.control) held = null;
    if (isSteering()) return;
    dataset.keys = "pad";
    // After the round has heard this press, or the one that resumes it would also fire a shot.
    queueMicrotask(() => handleMenuPad(event));
    if (event.pressed && isDirectionName(event.control)) repeat(event);
  });
}

function isSteering(): boolean {
  return document.querySelector("[data-steering]") !== null;
}

function onKey(event: KeyboardEvent): void {
  const { target, key } = event;
  // A fire key that is still held when a dialog opens must not press its buttons.
  if (event.repeat && !isTyping(event) && [" ", "Enter"].includes(key)) event.preventDefault();
  // An editor of many lines uses all four arrows, and Tab leaves it.
  if (target instanceof HTMLElement && target.isContentEditable) return;
  const direction = key.replace(/^Arrow/, "").toLowerCase();
  if (!isDirectionName(direction) || event.altKey) return;
  // Sliders and text fields use left and right themselves.
  if (!isVertical(direction) && document.activeElement?.matches("input, textarea")) return;
  if (moveFocus(direction)) event.preventDefault();
}

/** Counts only the frames in which the pad was read, so a stall cannot turn a tap into a hold. */
function repeat(press: PadEvent): void {
  held = press;
  let [wait, last] = [REPEAT.after, performance.now()];
  requestAnimationFrame(function onFrame() {
    if (held !== press || isSteering()) return;
    wait -= Math.min(performance.now() - last, REPEAT.every / 2);
    last = performance.now();
    if (wait <= 0) {
      wait = REPEAT.every;
      handleMenuPad(press);
    }
    requestAnimationFrame(onFrame);
  });
}
