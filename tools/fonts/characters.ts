/** Sets of characters, each as a string. */

import { findLanguages, flatten, type Messages } from "../text/catalogues.ts";
import { describeLanguage, readSections } from "../text/sections.ts";
import { wordsOf } from "../text/tokens.ts";

/** The characters of a CSS `unicode-range`, such as "U+30-39,U+B7". */
export function charactersIn(range: string): string {
  return range
    .split(",")
    .flatMap((span) => {
      const [first = 0, last = first] = span
        .slice("U+".length)
        .split("-")
        .map((hex) => Number.parseInt(hex, 16));
      return Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at));
    })
    .join("");
}

const distinct = (words: string[]) => [...new Set(words.join(""))].sort().join("");

function wordsIn(messages: Messages): string[] {
  return flatten(messages).map(([, message]) => wordsOf(message));
}

/** All that any language prints. */
export function charactersUsed(): string {
  return distinct(
    findLanguages().flatMap((tag) => [describeLanguage(tag).name, ...wordsIn(readSections(tag))]),
  );
}

/** Those of the home screen's titles and buttons. A message with a full stop is body text. */
export function charactersAtHome(): string {
  return distinct(
    findLanguages()
      .flatMap((tag) => [
        describeLanguage(tag).name,
        ...wordsIn(readSections(tag)["engine/app"] ?? {}),
      ])
      .filter((words) => !/[.。]/.test(words)),
  );
}

export function within(characters: string, allowed: string): string {
  return [...characters].filter((one) => allowed.includes(one)).join("");
}

export function without(characters: string, unwanted: string): string {
  return [...characters].filter((one) => !unwanted.includes(one)).join("");
}
