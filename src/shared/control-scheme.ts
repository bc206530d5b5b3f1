/** The controls that one round offers, on every device. */

import type { DirectionName, HeldAction } from "./actions.ts";
import type { KeyedAction } from "./formats/bindable-keys.ts";

/** A standard gamepad's face buttons: bottom, right, left and top. */
export const FACE_BUTTONS = ["confirm", "cancel", "west", "north"] as const;
export type FaceButton = (typeof FACE_BUTTONS)[number];

export interface KeypadKey {
  /** Part of its `data-control` name. */
  name: string;
  value: number;
  /** The direction (by key or by pad) or the pad's button that also presses it. */
  alias?: DirectionName | FaceButton;
}

/** Keys that each send the command `[command, value]`. */
export interface Keypad {
  command: string;
  keys: readonly KeypadKey[];
  /** The value of each character that may be typed, whether or not it has a key on the screen. */
  characters: ReadonlyMap<string, number>;
}

export interface ControlScheme {
  stick: "four-way" | "sideways" | null;
  /** Whether a swipe anywhere steers as the stick does. */
  swipes?: boolean;
  /** For a game that moves in steps of this many ticks: quick turns are queued, one per step. */
  ticksPerStep?: number;
  /** The actions that have a button of their own, the most used first. */
  buttons: readonly HeldAction[];
  /** What each of the player's keys does. */
  keys: Readonly<Partial<Record<KeyedAction, HeldAction>>>;
  keypad?: Keypad;
  /** Played by pointing: the game's own console sends commands, and keys and pads move its cursor. */
  hasConsole?: boolean;
}
