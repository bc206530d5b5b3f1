import { DIRECTION_NAMES } from "../../actions.ts";
import { type ControlScheme, FACE_BUTTONS, type KeypadKey } from "../control-scheme.ts";
import { Chapter } from "./chapter.ts";
import type { WoodsSetup } from "./setup.ts";
import { DIGITS, LETTERS, PAD_ARROWS, PAD_FACES, PICTURES, SYMBOLS, TYPE } from "./symbols.ts";

function keyFor(value: number): KeypadKey {
  const name = SYMBOLS[value] ?? "";
  const direction = Math.max(PICTURES.indexOf(name), PAD_ARROWS.indexOf(name));
  return {
    name,
    value,
    alias: DIRECTION_NAMES[direction] ?? FACE_BUTTONS[PAD_FACES.indexOf(name)],
  };
}

function bossControls(alphabet: readonly number[]): ControlScheme {
  const keys = [...new Set(alphabet)].map(keyFor);
  const isTyped = keys.some((key) => !key.alias);
  const typable = isTyped ? [...DIGITS, ...LETTERS] : [];
  const characters = new Map(typable.map((character) => [character, SYMBOLS.indexOf(character)]));
  return { stick: null, buttons: [], keys: {}, keypad: { command: TYPE, keys, characters } };
}

/** Up jumps, down slides and the fire key throws. The automatic run has no steering. */
export function woodsControls({ map, alphabet }: WoodsSetup): ControlScheme {
  if (map.chapter === Chapter.boss) return bossControls(alphabet);
  const steers = map.chapter !== Chapter.run;
  return {
    stick: steers ? "sideways" : null,
    buttons: map.slideAndThrow ? ["jump", "slide", "fire"] : ["jump"],
    keys: {
      up: "jump",
      ...(steers && { left: "left", right: "right" }),
      ...(map.slideAndThrow && { down: "slide", fire: "fire" }),
    },
  };
}
