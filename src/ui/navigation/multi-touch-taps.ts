/**
 * While another finger is on the screen, browsers send no click. With two people at one tablet
 * there nearly always is one, so such taps are clicked from their pointer events.
 */

import { ignoreStrayTaps, isStray } from "./double-taps.ts";

/** A native click within this many milliseconds of a synthetic one is a duplicate. */
const DUPLICATE_WINDOW = 350;

export function clickMultiTouchTaps(): void {
  // Register first: the listeners below call `isStray`.
  ignoreStrayTaps();
  const fingers = new Map<number, { button: HTMLButtonElement | null; isMultiTouch: boolean }>();
  let clickedAt = Number.NEGATIVE_INFINITY;
  const buttonAt = ({ clientX, clientY }: PointerEvent) =>
    document.elementFromPoint(clientX, clientY)?.closest("button") ?? null;

  const onPointerDown = (event: PointerEvent) => {
    clickedAt = Number.NEGATIVE_INFINITY;
    if (event.pointerType !== "touch") return;
    if (event.isPrimary) fingers.clear();
    for (const finger of fingers.values()) finger.isMultiTouch = true;
    const button = isStray(event) ? null : buttonAt(event);
    fingers.set(event.pointerId, { button, isMultiTouch: !event.isPrimary });
  };
  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
  addEventListener("pointerup", (event) => {
    const finger = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    if (!finger?.isMultiTouch || !finger.button || finger.button !== buttonAt(event)) return;
    finger.button.click();
    clickedAt = event.timeStamp;
  });
  addEventListener(
    "click",
    (event) => {
      if (event.isTrusted && event.timeStamp - clickedAt < DUPLICATE_WINDOW)
        event.stopPropagation();
    },
    { capture: true },
  );
}
