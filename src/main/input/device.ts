/** Tracks which input device is in use. */

import type { Device } from "../../shared/round.ts";
import { Observable } from "../observable.ts";
import { listenToPads } from "./gamepads.ts";
import { isTyping } from "./typing.ts";

/** Whether to show touch controls: at once on a phone or tablet, elsewhere after a first touch. */
export const usesTouch = new Observable(matchMedia("(pointer: coarse)").matches);

let device: Device = usesTouch.value ? "touch" : "keyboard";

export function latestDevice(): Device {
  return device;
}

export function watchDevices(): void {
  const onPointer = ({ pointerType }: PointerEvent) => {
    device = pointerType === "mouse" ? "keyboard" : "touch";
    if (device === "touch") usesTouch.set(true);
  };
  addEventListener("pointerdown", onPointer, { capture: true });
  addEventListener("keydown", (event) => {
    if (!isTyping(event)) device = "keyboard";
  });
  listenToPads(() => {
    device = "pad";
  });
}
