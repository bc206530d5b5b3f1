import { Observable } from "../observable.ts";

/** Whether to show touch controls: at once on a phone or tablet, elsewhere after a first touch. */
export const usesTouch = new Observable(matchMedia("(pointer: coarse)").matches);

addEventListener(
  "pointerdown",
  (event) => {
    if (event.pointerType === "touch") usesTouch.set(true);
  },
  { capture: true },
);
