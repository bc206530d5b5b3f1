import { roundText } from "./catalogue.ts";

const ARROWS: Record<string, string> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
};

/** For a key whose printed character is unknown, or that has none. Keyboards say Enter and Shift everywhere. */
export function keyName(code: string): string {
  const words = roundText.keys;
  if (code === "Space") return words.space;
  if (code.startsWith("Numpad")) return words.numpad({ key: spaced(code.slice("Numpad".length)) });
  const [, key, side] = /^(Shift|Control|Alt|Meta)(Left|Right)$/.exec(code) ?? [];
  if (key) return (side === "Left" ? words.left : words.right)({ key });
  return ARROWS[code] ?? spaced(code.replace(/^(Key|Digit)/, ""));
}

const spaced = (name: string) => name.replace(/([a-z])([A-Z])/g, "$1 $2");
