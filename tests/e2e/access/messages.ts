/** The catalogue as a test reads it, to find a control in any language. */

import MessageFormat from "@messageformat/core";
import { flatten, SOURCE } from "../../../tools/text/catalogues.ts";
import { PSEUDO_LOCALE, pseudoTranslate } from "../../../tools/text/pseudo-locale.ts";
import { readSections } from "../../../tools/text/sections.ts";

/** As the value of an argument, it stands for any text. */
export const ANY = "\uE000";

export type Values = Record<string, string | number>;

/** A key is "app.close" in the engine, and "tanks/play.myMaps" in a game. */
export function messagesIn(language: string): (key: string, values?: Values) => string {
  const isPseudo = language === PSEUDO_LOCALE;
  const sections = readSections(isPseudo ? SOURCE : language);
  const messages = new Map(flatten(isPseudo ? pseudoTranslate(sections) : sections));
  const format = new MessageFormat(language);
  return (key, values) => {
    const message = messages.get(key) ?? messages.get(`engine/${key}`);
    if (!message) throw new Error(`The catalogue has no ${key}`);
    return format.compile(message)(values);
  };
}

/** The source of a regular expression that matches the text. */
export function patternOf(text: string): string {
  const escaped = text.replace(/[.*+?^${}()|[\]\\/]/g, "\\$&").replace(/\s/g, "\\s");
  return escaped.replaceAll(ANY, ".*");
}
