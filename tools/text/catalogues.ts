/** Reads the message files: one for each language in each part, the engine and every game. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { GAME_IDS } from "../../src/games/registry.ts";
import { AssetError } from "../asset-step.ts";

/** ICU messages, nested in groups. */
export interface Messages {
  [key: string]: Messages | string;
}

/** The language whose keys and arguments the others must have. */
export const SOURCE = "en";

/** Each part's folder. */
export const PARTS: Record<string, string> = {
  engine: "src/shared/text",
  ...Object.fromEntries(GAME_IDS.map((game) => [game, `src/games/${game}/text`])),
};

export function catalogueFile(part: string, language: string): string {
  return `${PARTS[part]}/${language}.json`;
}

/** Every language that has a file in any part, the source first. */
export function findLanguages(): string[] {
  const files = Object.values(PARTS).flatMap((folder) => readdirSync(folder));
  const tags = files
    .filter((file) => file.endsWith(".json"))
    .map((file) => basename(file, ".json"));
  const wrong = tags.find((tag) => !isLanguageTag(tag));
  if (wrong === undefined) return [...new Set([SOURCE, ...tags.sort()])];
  throw new AssetError(
    `${wrong}.json is not named after a language; use a tag such as de, ja or pt-BR`,
  );
}

/** Whether `Intl` knows the language, and writes its tag just so. */
export function isLanguageTag(tag: string): boolean {
  const isWellFormed = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|\d{3}))?$/.test(tag);
  return isWellFormed && Intl.PluralRules.supportedLocalesOf(tag).length > 0;
}

export function readCatalogue(part: string, language: string): Messages {
  const file = catalogueFile(part, language);
  if (!existsSync(file))
    throw new AssetError(`${file} is missing; start it as a copy of ${SOURCE}.json`);
  // The decoder drops a byte order mark, and the fonts have only composed letters.
  const text = new TextDecoder().decode(readFileSync(file)).normalize();
  if (text.includes("\ufffd")) throw new AssetError(`${file} is not UTF-8; save it as that`);
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const [, position] = /position (\d+)/.exec(message) ?? [];
    const line = position ? `:${text.slice(0, Number(position)).split("\n").length}` : "";
    throw new AssetError(`${file}${line} is not JSON: ${message}`);
  }
}

/** Each message, by its keys joined with dots. */
export function flatten(messages: Messages, prefix = ""): [key: string, message: string][] {
  return Object.entries(messages).flatMap(([key, value]) =>
    value && typeof value === "object"
      ? flatten(value, `${prefix}${key}.`)
      : [[prefix + key, value] as [string, string]],
  );
}

export function mapMessages(messages: Messages, change: (message: string) => string): Messages {
  return Object.fromEntries(
    Object.entries(messages).map(([key, value]) => [
      key,
      typeof value === "string" ? change(value) : mapMessages(value, change),
    ]),
  );
}
