/** Reads the message files: one for each language in each part, the engine and every game. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { GAME_IDS } from "../../src/games/registry.ts";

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
  return [...new Set([SOURCE, ...tags.sort()])];
}

export function readCatalogue(part: string, language: string): Messages {
  const file = catalogueFile(part, language);
  if (!existsSync(file))
    throw new Error(`${file} is missing; start it as a copy of ${SOURCE}.json`);
  try {
    // The decoder drops a byte order mark, and the fonts have only composed letters.
    return JSON.parse(
      new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)).normalize(),
    );
  } catch (error) {
    throw new Error(`${file} is not JSON in UTF-8: ${(error as Error).message}`);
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
