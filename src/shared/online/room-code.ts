/** A room's code: short enough to read out, and to type on a phone. */

import { withLatinLookAlikes } from "../look-alikes.ts";

/** No character looks like another, and with only two vowels a code seldom spells a word. */
export const CODE_ALPHABET = "ACDEFHJKMNPRTVWXY34679";
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

export function isRoomCode(text: string): boolean {
  return CODE.test(text);
}

/** `randomNumbers` are `CODE_LENGTH` unsigned integers. */
export function roomCodeFrom(randomNumbers: Iterable<number>): string {
  return [...randomNumbers].map((number) => CODE_ALPHABET[number % CODE_ALPHABET.length]).join("");
}

/** In plain Latin capitals, without spaces or dashes. */
export function normalizeCode(typed: string): string {
  const plain = typed.normalize("NFKC").replace(/[\s\p{Pd}\p{Cf}]/gu, "");
  return withLatinLookAlikes(plain.toUpperCase());
}

/** Reads a code in any case or width, with spaces or dashes, alone or in a link. Null if it is none. */
export function parseRoomCode(typed: string): string | null {
  const [, linked] = /#\/join\/([\w-]+)/.exec(typed) ?? [];
  const code = normalizeCode(linked ?? typed);
  return isRoomCode(code) ? code : null;
}
