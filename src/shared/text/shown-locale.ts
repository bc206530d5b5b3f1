/** The locale that the text is in. Apart from the other formats, since the home screen needs only numbers. */

import { ENGLISH, type Locale } from "./locale.ts";

export let shownLocale = ENGLISH;

/** Cached: a formatter is slow to build, and scores change often. */
let numbers: Intl.NumberFormat | undefined;

export function setShownLocale(next: Locale): void {
  if (next !== shownLocale) numbers = undefined;
  shownLocale = next;
}

export function formatNumber(value: number): string {
  numbers ??= new Intl.NumberFormat(shownLocale.tags);
  return numbers.format(value);
}
