/**
 * While another finger is on the screen, browsers send no click. With two people at one tablet
 * there nearly always is one, so such taps are clicked from their pointer events.
 */

import { ignoreStrayTaps, isStray } from "./double-taps.ts";

/** Milliseconds in which a browser that does send the click has it ignored. */
const ECHO = 350;

export function clickMultiTouchTaps(): void {
  // Its listeners must come first: those below ask for its verdict on each finger.
  ignoreStrayTaps();
  const fingers = new Map<number, { button: HTMLButtonElement | null; isCrowded: boolean }>();
  let clickedAt = Number.NEGATIVE_INFINITY;
  const buttonAt = ({ clientX, clientY }: PointerEvent) =>
    document.elementFromPoint(clientX, clientY)?.closest("button") ?? null;

  const onPointerDown = (event: PointerEvent) => {
    clickedAt = Number.NEGATIVE_INFINITY;
    if (event.pointerType !== "touch") return;
    if (event.isPrimary) fingers.clear();
    for (const finger of fingers.values()) finger.isCrowded = true;
    const button = isStray(event) ? null : buttonAt(event);
    fingers.set(event.pointerId, { button, isCrowded: !event.isPrimary });
  };
  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
  addEventListener("pointerup", (event) => {
    const finger = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    if (!finger?.isCrowded || !finger.button || finger.button !== buttonAt(event)) return;
    finger.button.click();
    clickedAt = event.timeStamp;
  });
  addEventListener(
    "click",
    (event) => {
      if (event.isTrusted && event.timeStamp - clickedAt < ECHO) event.stopPropagation();
    },
    { capture: true },
  );
}
