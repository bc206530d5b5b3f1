/** The languages, and which of them suits a player. */

import languages from "../../../generated/text/languages.json" with { type: "json" };

/** `formats` and `dates` are the locales to format in where `Intl` lacks the language's own. */
export interface Language {
  /** In its own script. */
  name: string;
  formats: string;
  dates: string;
}

export const LANGUAGES: Readonly<Record<string, Language>> = languages;

/** Only `?lang=` reaches it. It shows which words have not come from the catalogue. */
const PSEUDO_LOCALE = "en-XA";

export interface Locale {
  language: string;
  /** For `Intl`, the most fitting first: numbers and dates follow the player's region too. */
  tags: string[];
  dateTags: string[];
}

export const ENGLISH: Locale = { language: "en", tags: ["en-GB"], dateTags: ["en-GB"] };

/** The language, script and region of a tag as people and systems write it, such as "es_MX.UTF-8". */
function wellFormed(tag: string): string {
  const [start = ""] =
    /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?\b/i.exec(tag.trim().replaceAll("_", "-")) ?? [];
  return start.toLowerCase();
}

const baseOf = (tag: string) => wellFormed(tag).split("-")[0];

/** The language that shares the longest start with the tag, or else one of the same base. */
function languageFor(tag: string): string | undefined {
  const related = [...Object.keys(LANGUAGES), PSEUDO_LOCALE].filter(
    (one) => baseOf(one) === baseOf(tag),
  );
  return related.findLast((one) => wellFormed(tag).startsWith(one.toLowerCase())) ?? related[0];
}

/** The first of the tags that there is a language for, or else English. */
export function chooseLocale(preferred: readonly string[]): Locale {
  const language = preferred.map(languageFor).find(Boolean) ?? ENGLISH.language;
  const regional = preferred
    .map(wellFormed)
    .filter((tag) => tag.includes("-") && baseOf(tag) === baseOf(language));
  const { formats = "en", dates = "en" } = LANGUAGES[language] ?? {};
  const own = [...regional, language];
  return { language, tags: [...own, formats], dateTags: [...own, dates] };
}
