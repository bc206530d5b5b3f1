/** A section is a top-level group of a catalogue, and what a screen downloads as one file. */

import { GAME_IDS } from "../../src/games/registry.ts";
import type { Language } from "../../src/shared/text/locale.ts";
import { catalogueFile, flatten, type Messages, PARTS, readCatalogue } from "./catalogues.ts";
import { wordsOf } from "./tokens.ts";

/** The engine's `language` group, which says what the language is and is in no section. */
export function describeLanguage(language: string) {
  return readCatalogue("engine", language).language as Record<keyof Language, string>;
}

/** A message that has no arguments, for a file that the build writes. */
export function plainMessage(part: string, language: string, key: string): string {
  const message = new Map(flatten(readCatalogue(part, language))).get(key);
  if (message === undefined) throw new Error(`${catalogueFile(part, language)} has no ${key}`);
  return wordsOf(message);
}

/** By part and name, such as "tanks/rules". The games' labels join the home screen's section. */
export function readSections(language: string): Record<string, Messages> {
  const sections: Record<string, Messages> = {};
  for (const part of Object.keys(PARTS)) {
    for (const [name, group] of Object.entries(readCatalogue(part, language))) {
      if (name !== "language" && name !== "labels") sections[`${part}/${name}`] = group as Messages;
    }
  }
  const labels = GAME_IDS.map((game) => [game, readCatalogue(game, language).labels]);
  sections["engine/app"] = { ...sections["engine/app"], games: Object.fromEntries(labels) };
  return sections;
}
