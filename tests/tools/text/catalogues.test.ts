import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compiledName, levelFile, numberedLevels } from "../../../src/games/levels.ts";
import { findLanguages, flatten, PARTS, readCatalogue } from "../../../tools/text/catalogues.ts";
import { pseudoTranslate } from "../../../tools/text/pseudo-locale.ts";
import { wordsOf } from "../../../tools/text/tokens.ts";

const TRANSLATIONS = findLanguages().slice(1);

const messagesIn = (language) =>
  Object.keys(PARTS).flatMap((part) => flatten(readCatalogue(part, language), `${part}: `));

test.each(["es", "mk", "ru", "vi", "zh-Hans"])("%s is a language, with a glossary", (language) => {
  expect(TRANSLATIONS).toContain(language);
  expect(readdirSync("docs/glossary")).toContain(`${language}.md`);
});

test.each(TRANSLATIONS)("no sentence in %s is still the English one", (language) => {
  const english = new Map(messagesIn("en"));
  const isSentence = (message) => /[a-z]{2,} [a-z]{2,} [a-z]{2,}/i.test(wordsOf(message));
  const left = messagesIn(language).filter(
    ([key, message]) => message === english.get(key) && isSentence(message),
  );
  expect(left).toEqual([]);
});

test.each(["mk", "ru"])(
  "no word in %s mixes Cyrillic letters with Latin look-alikes",
  (language) => {
    const mixed = /\p{sc=Cyrillic}\p{sc=Latin}|\p{sc=Latin}\p{sc=Cyrillic}/u;
    expect(messagesIn(language).filter(([, message]) => mixed.test(wordsOf(message)))).toEqual([]);
  },
);

test.each([
  ["tanks", "usual"],
  ["tanks", "versus"],
  ["tanks", "teams"],
  ["woods", undefined],
  ["towers", undefined],
  ["muncher", undefined],
])("every map of %s (%s) has its name in the catalogue", (game, group) => {
  const mode = group === "usual" ? undefined : group;
  const { levelNames } = readCatalogue(game, "en").play;
  const inMaps = Array.from({ length: numberedLevels(game, mode).count }, (_, index) =>
    levelFile(game, { level: index + 1, mode }),
  )
    .filter(Boolean)
    .map((file) => JSON.parse(readFileSync(`generated/levels/${compiledName(file)}`, "utf8")).name);
  expect(Object.values(group ? levelNames[group] : levelNames)).toEqual(inMaps);
});

test("the pseudo-locale accents words, and leaves arguments, branches and code alone", () => {
  const message = "Call `this.up()` on {count, plural, one {# tank} other {# tanks}}, {name}";
  expect(pseudoTranslate({ message })).toEqual({
    message: "Çáĺĺ `this.up()` óñ {count, plural, one {# ţáñķ} other {# ţáñķš}}, {name}",
  });
});
