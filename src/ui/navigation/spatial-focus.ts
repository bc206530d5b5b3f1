/** Arrow keys and gamepads move the focus to the nearest control that way, on any screen. */

import { listenToPads, type PadControl } from "../../main/input/gamepads.ts";
import { isTyping } from "../../main/input/keyboard.ts";
import { type DirectionName, isDirectionName } from "../../shared/actions.ts";
import { goUp, visit } from "../routing/router.ts";

const CONTROLS =
  "button:not(:disabled, [tabindex='-1']), input:not([hidden]), textarea, [contenteditable=true]";
/** A control off to the side counts as this many times further than one straight ahead. */
const SIDEWAYS_COST = 3;

export function startSpatialFocus(): void {
  const showFocus = (shown: boolean) =>
    document.documentElement.toggleAttribute("data-keys", shown);
  addEventListener("pointerdown", () => showFocus(false));
  addEventListener("keydown", (event) => {
    showFocus(true);
    if (isSteering() || event.defaultPrevented) return;
    // A fire key that is still held when a dialog opens must not press its buttons.
    if (event.repeat && !isTyping(event) && [" ", "Enter"].includes(event.key)) {
      event.preventDefault();
    }
    // An editor of many lines uses all four arrows, and Tab leaves it.
    if (event.target instanceof HTMLElement && event.target.isContentEditable) return;
    const direction = event.key.replace(/^Arrow/, "").toLowerCase();
    if (!isDirectionName(direction) || event.altKey || isOwnArrow(direction)) return;
    if (moveFocus(direction)) event.preventDefault();
  });

  listenToPads(({ control, pressed }) => {
    if (!pressed || isSteering()) return;
    showFocus(true);
    // After the round has heard this press, or the one that resumes it would also fire a shot.
    queueMicrotask(() => operate(control));
  });
}

function operate(control: PadControl): void {
  const focused = document.activeElement;
  if (control === "confirm" && focused instanceof HTMLButtonElement) focused.click();
  else if (control === "cancel") cancel();
  else if (isDirectionName(control) && isOwnArrow(control)) nudge(control);
  else if (isDirectionName(control)) moveFocus(control);
}

function isSteering(): boolean {
  return document.querySelector("[data-steering]") !== null;
}

function topDialog(): Element | undefined {
  return [...document.querySelectorAll("dialog[open]")].at(-1);
}

/** Sliders and text fields use left and right themselves. */
function isOwnArrow(direction: DirectionName): boolean {
  const isField = document.activeElement?.matches("input, textarea") === true;
  return isField && (direction === "left" || direction === "right");
}

function nudge(direction: DirectionName): void {
  const slider = document.activeElement;
  if (!(slider instanceof HTMLInputElement) || slider.type !== "range") return;
  slider.stepUp(direction === "right" ? 1 : -1);
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

function cancel(): void {
  const dialog = topDialog();
  if (dialog) dialog.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
  else if (visit.value.trail.length > 0) goUp();
}

function moveFocus(direction: DirectionName): boolean {
  const controls = [...(topDialog() ?? document).querySelectorAll<HTMLElement>(CONTROLS)];
  const current = controls.find((control) => control === document.activeElement);
  const from = current?.getBoundingClientRect();
  const costs = controls.map((control) =>
    from ? cost(from, control.getBoundingClientRect(), direction) : 0,
  );
  const least = Math.min(...costs);
  const next = Number.isFinite(least) ? controls[costs.indexOf(least)] : undefined;
  next?.focus({ focusVisible: true });
  return next !== undefined;
}

function cost(from: DOMRect, to: DOMRect, direction: DirectionName): number {
  const gaps = {
    up: from.top - to.bottom,
    down: to.top - from.bottom,
    left: from.left - to.right,
    right: to.left - from.right,
  };
  if (to.width === 0 || gaps[direction] < -4) return Number.POSITIVE_INFINITY;
  const isVertical = direction === "up" || direction === "down";
  const aside = isVertical ? Math.max(gaps.left, gaps.right) : Math.max(gaps.up, gaps.down);
  // Among controls straight ahead, the one that overlaps most wins.
  return gaps[direction] + (aside > 0 ? aside * SIDEWAYS_COST : aside / 1000);
}
