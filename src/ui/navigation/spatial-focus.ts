/** Arrow keys and gamepads move the focus to the nearest control that way, on any screen. */

import { listenToPads } from "../../main/input/gamepads.ts";
import { isTyping } from "../../main/input/typing.ts";
import { isDirectionName } from "../../shared/actions.ts";
import { isVertical } from "./geometry.ts";
import { isSteering, moveFocus, trackFocus } from "./move-focus.ts";

/** Downloaded at a pad's first press, which waits for it. */
let padMenus: Promise<typeof import("./pad-menus.ts")> | undefined;

export function startSpatialFocus(): void {
  const { dataset } = document.documentElement;
  trackFocus();
  addEventListener("pointerdown", () => delete dataset.keys);
  addEventListener("keydown", (event) => {
    dataset.keys = "keyboard";
    if (!isSteering() && !event.defaultPrevented) onKey(event);
  });
  listenToPads((event) => {
    const isForMenu = !isSteering();
    if (isForMenu) dataset.keys = "pad";
    padMenus ??= import("./pad-menus.ts");
    // This runs after the round has heard the press, or the one that resumes it would also fire a shot.
    padMenus.then(({ onPad }) => onPad(event, isForMenu), console.error);
  });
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
