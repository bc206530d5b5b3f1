/** Numbers, times, dates and lists, as the player's locale writes them. */

import { formatNumber, shownLocale } from "./shown-locale.ts";

export { formatNumber };

export function formatDuration(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** To a tenth of a second. */
export function formatExactDuration(seconds: number): string {
  const decimalSeparator = formatNumber(0.5).slice(1, -1);
  return formatDuration(seconds) + decimalSeparator + (Math.floor(seconds * 10) % 10);
}

export function formatDate(time: number): string {
  return new Intl.DateTimeFormat(shownLocale.dateTags, {
    dateStyle: "medium",
    timeStyle: "short",
  }).format(time);
}

export function formatList(items: readonly string[], options?: Intl.ListFormatOptions): string {
  return new Intl.ListFormat(shownLocale.tags, options).format(items);
}

/** The arguments of a message whose verb agrees with the number of people that it names. */
export function listed(names: readonly string[]): { names: string; count: number } {
  return { names: formatList(names), count: names.length };
}

/** Bidi isolation: a right-to-left name must not reorder the text around it. */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}

/** For a message that is written to follow a colon, where it stands alone. */
export function capitalised(text: string): string {
  return text.replace(/[^¿¡]/, (first) => first.toUpperCase());
}
