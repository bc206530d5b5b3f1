/**
 * Loads the catalogue's sections. A section is an object that is empty until `loadText` fills it, and
 * is filled anew when the language changes. So read a message where it is shown, never as a module loads.
 */

import { plural, select } from "@messageformat/runtime";
import { ENGLISH, type Locale } from "./locale.ts";
import { formatNumber, setShownLocale, shownLocale } from "./shown-locale.ts";

/** What compiled messages call. */
const RUNTIME = [
  (_: string, value: number, offset: number) => formatNumber(value - offset),
  plural,
  select,
] as const;

type LanguageFile = { default: (...runtime: typeof RUNTIME) => object };

interface Section {
  text: object;
  files: Record<string, () => Promise<LanguageFile>>;
  language?: string;
}

/** Those that the modules loaded so far import. */
const sections: Section[] = [];

let wanted = ENGLISH;

export function section<Text extends object>(files: Section["files"]): Text {
  const text = {} as Text;
  sections.push({ text, files });
  return text;
}

let retries = 0;

/**
 * Chromium refuses for good to import an address that has once failed, and names it in the error.
 * With a new fragment it is another module, though the same file to every cache.
 */
function download({ files }: Section, language: string): Promise<LanguageFile> | undefined {
  return files[language]?.().catch((error) => {
    const address = /http\S+/.exec(error);
    if (!address) throw error;
    return import(/* @vite-ignore */ `${address}#${++retries}`);
  });
}

/**
 * Downloads every section that is not yet in the locale's language. If one fails, none changes.
 * Returns the locale that they are then in, which is the last one asked for.
 */
export async function loadText(locale = wanted): Promise<Locale> {
  wanted = locale;
  const { language } = locale;
  const stale = sections.filter((one) => one.language !== language);
  const files = await Promise.all(stale.map((one) => download(one, language))).catch((error) => {
    if (wanted === locale) wanted = shownLocale;
    throw error;
  });
  // Another language has been chosen meanwhile.
  if (wanted !== locale) return loadText();
  for (const [index, one] of stale.entries()) {
    Object.assign(one.text, files[index]?.default(...RUNTIME));
    one.language = language;
  }
  setShownLocale(locale);
  return locale;
}
