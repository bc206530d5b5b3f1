/** Sets of characters, each as a string. */

import { findLanguages, flatten } from "../text/catalogues.ts";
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

/** What any language prints in one section, or in all of them, and the languages' names. */
export function charactersUsed(section?: string): string {
  const words = findLanguages().flatMap((language) => [
    describeLanguage(language).name,
    ...Object.entries(readSections(language))
      .filter(([name]) => !section || name === section)
      .flatMap(([, messages]) => flatten(messages))
      .map(([, message]) => wordsOf(message)),
  ]);
  return [...new Set(words.join(""))].sort().join("");
}

export function within(characters: string, allowed: string): string {
  return [...characters].filter((one) => allowed.includes(one)).join("");
}

export function without(characters: string, unwanted: string): string {
  return [...characters].filter((one) => !unwanted.includes(one)).join("");
}
