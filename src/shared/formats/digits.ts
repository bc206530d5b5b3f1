/**
 * Whole numbers as short text that is safe in JSON and in a link. Each character holds five bits,
 * lowest first, and a sixth bit says that more follow: a number under 32 takes one character.
 */

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const BASE = 32;

/** Numbers of up to six characters, which is 30 bits. */
const NUMBER = /[g-z0-9_-]{0,5}[A-Za-f]/gy;

export function encodeDigits(numbers: readonly number[]): string {
  let text = "";
  for (let rest of numbers) {
    for (; rest >= BASE; rest = Math.floor(rest / BASE)) text += ALPHABET[BASE + (rest % BASE)];
    text += ALPHABET[rest];
  }
  return text;
}

/** Null if the text is not a whole list of numbers. */
export function decodeDigits(text: string): number[] | null {
  const words = text.match(NUMBER) ?? [];
  if (words.join("") !== text) return null;
  return words.map((word) =>
    [...word].reduceRight((sum, digit) => sum * BASE + (ALPHABET.indexOf(digit) % BASE), 0),
  );
}
