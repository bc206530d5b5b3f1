import { DIRECTION_NAMES } from "../../../shared/actions.ts";
import {
  type ControlScheme,
  FACE_BUTTONS,
  type KeypadKey,
} from "../../../shared/control-scheme.ts";
import { Chapter } from "./chapter.ts";
import type { WoodsSetup } from "./setup.ts";
import { PAD_ARROWS, PAD_FACES, PICTURES, SYMBOLS, TYPE } from "./symbols.ts";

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
  // Only this fight's symbols are bound, so other keys are not mistakes and P can still pause.
  const characters = new Map(keys.filter((key) => !key.alias).map((key) => [key.name, key.value]));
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
