/** The boss's symbols for each input device, by phase. */

import type { Device, Difficulty } from "../../../shared/round.ts";
import { DIGITS, LETTERS, PAD_ARROWS, PAD_FACES, PICTURES, SYMBOLS } from "../model/symbols.ts";

const BY_PHASE: Record<Device, string[][]> = {
  keyboard: [DIGITS, LETTERS, [...DIGITS, ...LETTERS]],
  // Few enough to be large keys.
  touch: [[..."123456"], [..."abcdef"], [..."1234abcd"]],
  pad: [PAD_FACES, PAD_ARROWS, [...PAD_FACES, ...PAD_ARROWS]],
};

export function alphabetFor(phase: number, difficulty: Difficulty, device: Device): number[] {
  const symbols = difficulty === "easy" ? PICTURES : (BY_PHASE[device][phase - 1] ?? PICTURES);
  return symbols.map((symbol) => SYMBOLS.indexOf(symbol));
}
