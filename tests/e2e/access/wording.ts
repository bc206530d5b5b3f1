/** Reads all that a player sees or a screen reader says, and finds what is not from the catalogue. */

import type { Page } from "@playwright/test";
import { PSEUDO_LOCALE } from "../../../tools/text/pseudo-locale.ts";
import { TYPED } from "./visitor.ts";

interface Words {
  text: string;
  /** Code, a key cap, a room's code, or a language's own name. */
  isLatin: boolean;
  /** Lessons and the reference speak of `undefined`. */
  isAboutCode?: boolean;
}

/** What a message leaves when it is not called, or is called with something missing. */
const DEBRIS = /undefined|NaN|\[object|=>|function\s*\(|\{\w+[,}]/;

/** The pseudo-locale has no plain letter, so these are all that may be left. */
const RIGHTLY_LATIN = new RegExp(
  [
    /https?:\/\/\S+/,
    // Code in a label or a comment.
    /\bthis\.[\w.]*(\("\w+"\))?|`.+?`/,
    // What is printed on a key.
    /(?<![\p{L}\d])([A-Z]|Enter)(?![\p{L}\d])/u,
  ]
    .map(({ source }) => source)
    .concat(Object.values(TYPED))
    .join("|"),
  "gu",
);

export async function wordingFaults(page: Page, language: string): Promise<string[]> {
  const faults = (await page.evaluate(readWords)).flatMap(({ text, isLatin, isAboutCode }) => {
    if (isLatin) return [];
    if (DEBRIS.test(isAboutCode ? text.replaceAll("undefined", "") : text))
      return `“${text}” is no message`;
    const isEnglish = language === PSEUDO_LOCALE && /[a-z]/i.test(text.replace(RIGHTLY_LATIN, ""));
    return isEnglish ? `“${text}” has English in it` : [];
  });
  return [...new Set(faults)];
}

/**
 * Runs in the page, before the app. The browser would write the pseudo-locale's dates and lists in
 * English. With Russian ones, English is left only where a formatter ignores the locale.
 */
export function formatInCyrillic(pseudoLocale: string): void {
  for (const name of ["DateTimeFormat", "ListFormat"]) {
    Intl[name] = new Proxy(Intl[name], {
      construct: (Format, [tags, options]) =>
        new Format([tags].flat().includes(pseudoLocale) ? "ru" : tags, options),
    });
  }
}

/** Runs in the page. Hidden text counts too, since a wider screen may show it. */
function readWords(): Words[] {
  const ATTRIBUTES = [
    "aria-label",
    "aria-description",
    "aria-valuetext",
    "aria-roledescription",
    "title",
    "alt",
    "placeholder",
  ];
  const LATIN = "code, .cm-line, .debugger .fields dl, kbd, .in-code-letters, .languages [lang]";
  const found = [{ text: document.title, isLatin: false }];
  for (const element of document.querySelectorAll(
    "body :not(script, noscript, #too-old, #too-old *)",
  )) {
    const isLatin = element.closest(LATIN) !== null && !element.closest(".code-comment");
    const isAboutCode = element.matches(".prose, .code-comment");
    for (const node of element.childNodes) {
      if (node instanceof Text) found.push({ text: node.data, isLatin, isAboutCode });
    }
    if (element.matches("input[type=text], input:not([type]), textarea")) {
      found.push({ text: element.value, isLatin });
    }
    const generated = ["::before", "::after"].flatMap((part) => {
      const { content } = getComputedStyle(element, part);
      return content.replace(/url\(".*?"\)/g, "").match(/(?<=").+(?=")/) ?? [];
    });
    for (const text of [
      ...generated,
      ...ATTRIBUTES.flatMap((name) => element.getAttribute(name) ?? []),
    ]) {
      found.push({ text, isLatin: false });
    }
  }
  return found;
}
