/** What the boss throws. The command ["type", n] answers with SYMBOLS[n], so the order is fixed. */

export const DIGITS = [..."0123456789"];
export const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
/** Typed with the direction keys: up, right, down, left. */
export const PICTURES = ["moon", "leaf", "acorn", "drop"];
export const PAD_FACES = ["pad-south", "pad-east", "pad-west", "pad-north"];
export const PAD_ARROWS = ["pad-up", "pad-right", "pad-down", "pad-left"];

export const SYMBOLS = [...DIGITS, ...LETTERS, ...PICTURES, ...PAD_FACES, ...PAD_ARROWS];

export const TYPE = "type";
