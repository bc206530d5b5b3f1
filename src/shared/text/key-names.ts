import { roundText } from "./catalogue.ts";

const ARROWS: Record<string, string> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
};

const KEYPAD_SIGNS: Record<string, string> = {
  Add: "+",
  Subtract: "-",
  Multiply: "*",
  Divide: "/",
  Decimal: ".",
};

/** For a key whose printed character is unknown, or that has none. Keyboards say Enter and Shift everywhere. */
export function keyName(code: string): string {
  const words = roundText.keys;
  if (code === "Space") return words.space;
  const [, onKeypad] = code.split("Numpad");
  if (onKeypad) return words.numpad({ key: KEYPAD_SIGNS[onKeypad] ?? spaced(onKeypad) });
  const [, key, side] = /^(Shift|Control|Alt|Meta)(Left|Right)$/.exec(code) ?? [];
  if (key) return (side === "Left" ? words.left : words.right)({ key });
  return ARROWS[code] ?? spaced(code.replace(/^(Key|Digit)/, ""));
}

const spaced = (name: string) => name.replace(/([a-z])([A-Z])/g, "$1 $2");
