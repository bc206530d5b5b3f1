/** Gamepad navigation outside of play. */

import { connectedPads, type PadControl, type PadEvent } from "../../main/input/gamepads.ts";
import { type DirectionName, isDirectionName } from "../../shared/actions.ts";
import { visit } from "../routing/router.ts";
import { isVertical } from "./geometry.ts";
import { isSteering, moveFocus, topDialog } from "./move-focus.ts";

/** Keys sent to a keyboard-driven widget, once the confirm button has entered it. */
const KEYS: Partial<Record<PadControl, string>> = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  confirm: " ",
  west: "Delete",
};

/** Milliseconds after which a held direction repeats, and between repeats. */
const REPEAT = { after: 400, every: 110 };

let held: PadEvent | null = null;

/** The way that the focus last went along a row. */
let heading: DirectionName = "right";

let interceptor: ((event: PadEvent) => boolean) | null = null;

/** An event for which `take` returns true does not reach the menu. */
export function interceptPads(take: (event: PadEvent) => boolean, signal: AbortSignal): void {
  interceptor = take;
  signal.addEventListener("abort", () => {
    if (interceptor === take) interceptor = null;
  });
}

/** An event that is not for a menu may still end a direction's repeating. */
export function onPad(event: PadEvent, isForMenu: boolean): void {
  if (held?.control === event.control) held = null;
  if (!isForMenu) return;
  handleMenuPad(event);
  if (event.pressed && isDirectionName(event.control)) repeat(event);
}

/** Counts only the frames in which the pad was read, so a stall cannot turn a tap into a hold. */
function repeat(press: PadEvent): void {
  held = press;
  let [wait, last] = [REPEAT.after, performance.now()];
  requestAnimationFrame(function onFrame() {
    if (held !== press || isSteering() || !connectedPads.value.includes(press.seat)) return;
    wait -= Math.min(performance.now() - last, REPEAT.every / 2);
    last = performance.now();
    if (wait <= 0) {
      wait = REPEAT.every;
      handleMenuPad(press);
    }
    requestAnimationFrame(onFrame);
  });
}

function handleMenuPad(event: PadEvent): void {
  if (interceptor?.(event)) return;
  const { control, pressed } = event;
  const focused = document.activeElement;
  if (focused?.matches("[data-entered]")) forwardAsKey(focused, control, pressed);
  else if (!pressed) return;
  else if (control === "confirm") confirm(focused);
  else if (control === "cancel") cancel();
  else if (isDirectionName(control)) steer(focused, control);
}

function forwardAsKey(surface: Element, control: PadControl, pressed: boolean): void {
  const key = KEYS[control];
  if (control === "cancel") surface.removeAttribute("data-entered");
  if (!key) return;
  surface.dispatchEvent(new KeyboardEvent(pressed ? "keydown" : "keyup", { key }));
}

function confirm(focused: Element | null): void {
  if (focused instanceof HTMLElement && focused.matches("button, summary, a")) focused.click();
  else if (focused?.matches("[role=application]")) enter(focused);
  // A slider keeps left and right for itself, so this is the way past it.
  else moveFocus(isSlider(focused) ? heading : undefined);
}

function enter(surface: Element): void {
  surface.setAttribute("data-entered", "");
  surface.addEventListener("blur", () => surface.removeAttribute("data-entered"), { once: true });
}

function cancel(): void {
  const dialog = topDialog();
  if (dialog) dialog.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
  else if (visit.value.trail.length > 0) history.back();
}

function steer(focused: Element | null, direction: DirectionName): void {
  if (isSlider(focused) && !isVertical(direction)) {
    focused.stepUp(direction === "right" ? 1 : -1);
    focused.dispatchEvent(new Event("input", { bubbles: true }));
    return;
  }
  if (!isVertical(direction)) heading = direction;
  moveFocus(direction);
}

function isSlider(element: Element | null): element is HTMLInputElement {
  return element instanceof HTMLInputElement && element.type === "range";
}
