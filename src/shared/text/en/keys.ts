/** What keys are called. Apart from the settings, since a round shows them too. */

const KEY_NAMES: Record<string, string> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
};

/** For a key whose printed character is unknown, or that has none. */
export const keyName = (code: string) =>
  KEY_NAMES[code] ??
  code
    .replace(/^(Key|Digit)/, "")
    .replace(/^Numpad/, "Num ")
    .replace(/([a-z])([A-Z])/g, "$1 $2");
