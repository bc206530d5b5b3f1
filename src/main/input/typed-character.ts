/**
 * The Latin letter or the digit that a key stands for, in lower case: the one that it types, or,
 * where the layout has none there, the one that a US keyboard has in its place.
 */
export function typedCharacter({ key, code }: Pick<KeyboardEvent, "key" | "code">): string | null {
  if (/^[a-z0-9]$/i.test(key)) return key.toLowerCase();
  // The French top row types punctuation, and the keypad types nothing without Num Lock.
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  const letter = /^[\p{L}\p{M}]+$/u.test(key) ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
  return digit ?? letter?.toLowerCase() ?? null;
}
