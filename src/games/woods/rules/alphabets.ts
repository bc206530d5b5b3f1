/** The boss's symbols for each input device, by phase. */

import type { Device, Difficulty } from "../../../shared/round.ts";
import { DIGITS, LETTERS, PAD_ARROWS, PAD_FACES, PICTURES, SYMBOLS } from "../model/symbols.ts";

const BY_PHASE: Record<Device, string[][]> = {
  keyboard: [DIGITS, LETTERS, [...DIGITS, ...LETTERS]],
  // Few enough to be large keys.
  touch: [[..."123456"], [..."abcdef"], [..."1234abcd"]],
  pad: [PAD_FACES, PAD_ARROWS, [...PAD_FACES, ...PAD_ARROWS]],
};

/** Undefined where only the pictures suit everyone: they have keys, arrows on a pad, and buttons. */
function commonDevice(devices: readonly Device[]): Device | undefined {
  if (devices.includes("pad")) return devices.every((one) => one === "pad") ? "pad" : undefined;
  // A keyboard has every symbol that the touch keypad has.
  return devices.includes("touch") ? "touch" : "keyboard";
}

/** An alphabet that can be played on each of `devices`. */
export function alphabetFor(
  phase: number,
  difficulty: Difficulty,
  devices: readonly Device[],
): number[] {
  const device = difficulty === "easy" ? undefined : commonDevice(devices);
  const symbols = (device && BY_PHASE[device][phase - 1]) ?? PICTURES;
  return symbols.map((symbol) => SYMBOLS.indexOf(symbol));
}
