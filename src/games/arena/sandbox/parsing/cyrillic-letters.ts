/** Finds a Cyrillic letter that was typed for the Latin one that it looks like. */

import { withLatinLookAlikes } from "../../../../shared/look-alikes.ts";
import { API } from "../../model/api.ts";
import type { Advice } from "../../model/bots/advice.ts";
import { textAt, tokenize } from "./tokens.ts";

const CYRILLIC = /\p{sc=Cyrillic}/u;
const FIELDS: readonly string[] = API.fields;

/** On one line, or anywhere. A name that is all Cyrillic is the author's own, unless it reads as `.x`. */
export function findCyrillicLetter(
  source: string,
  onLine?: number,
): { line: number; advice: Advice } | undefined {
  if (!CYRILLIC.test(source)) return undefined;
  const word = tokenize(source).find(({ kind, text, line }, index, tokens) => {
    const latin = withLatinLookAlikes(text);
    if (kind !== "word" || latin === text || CYRILLIC.test(latin)) return false;
    const isField = textAt(tokens, index - 1) === "." && FIELDS.includes(latin);
    return (isField || /[a-z]/i.test(text)) && line === (onLine ?? line);
  });
  const [letter] = CYRILLIC.exec(word?.text ?? "") ?? [];
  if (!word || !letter) return undefined;
  return {
    line: word.line,
    advice: { mistake: "character", text: letter, meant: withLatinLookAlikes(letter) },
  };
}
