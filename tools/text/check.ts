/** Compares a translation with the source language. */

import type { Select } from "@messageformat/parser";
import type { Language } from "../../src/shared/text/locale.ts";
import { catalogueFile, flatten, isLanguageTag, type Messages } from "./catalogues.ts";
import { argumentsOf, tokensOf, wordsOf } from "./tokens.ts";

/** Enough whole numbers to meet each plural form but those for millions. */
const COUNTS = Array.from({ length: 200 }, (_, count) => count);

/** One line for each fault, which starts with the message's key. */
export function findFaults(source: Messages, translation: Messages, language: string): string[] {
  const [wanted, given] = [new Map(flatten(source)), new Map(flatten(translation))];
  const unknown = [...given.keys()].filter((key) => !wanted.has(key));
  return [
    ...unknown.map((key) => `${key}: English has no such message`),
    ...[...wanted].flatMap(([key, original]) =>
      faultsOfMessage(original, given.get(key), language).map((fault) => `${key}: ${fault}`),
    ),
  ];
}

/** What is wrong in each language's own `language` group. One line for each, with its file. */
export function findLanguageFaults(languages: (Language & { tag: string })[]): string[] {
  return languages.flatMap((language, index) => {
    const namesake = languages.slice(0, index).find(({ name }) => name === language.name);
    const faults = (["formats", "dates"] as const)
      .filter((key) => !isLanguageTag(language[key]))
      .map((key) => `language.${key}: "${language[key]}" is not a tag such as de or pt-BR`);
    if (namesake)
      faults.push(`language.name: ${namesake.tag} has this name; give the language its own`);
    return faults.map((fault) => `${catalogueFile("engine", language.tag)}: ${fault}`);
  });
}

function faultsOfMessage(original: string, message: unknown, language: string): string[] {
  if (typeof message !== "string" || message.trim() === "") return ["the message is missing"];
  try {
    return [
      ...argumentFaults(original, message),
      ...formatFaults(message),
      ...choicesOf(message).flatMap((choice) => branchFaults(original, choice, language)),
      ...codeFaults(original, message),
    ];
  } catch (error) {
    return [`it is not an ICU message: ${(error as Error).message.split(":\n")[0]}`];
  }
}

function argumentFaults(original: string, message: string): string[] {
  const [wanted, given] = [argumentsOf(original), argumentsOf(message)];
  const missing = [...wanted.keys()].filter((name) => !given.has(name));
  return [
    ...missing.map((name) => `{${name}} is missing`),
    ...[...given].flatMap(([name, isNumber]) => {
      if (!wanted.has(name)) return [`there is no argument {${name}}`];
      if (isNumber === wanted.get(name)) return [];
      return [isNumber ? `{${name}} is not a number` : `write {${name}} as {${name}, number}`];
    }),
  ];
}

/** Dates and lists arrive already formatted, so no download needs the library's formatters. */
function formatFaults(message: string): string[] {
  return tokensOf(message).flatMap((token) =>
    token.type === "function" && (token.key !== "number" || token.param)
      ? [`{${token.arg}} has a format other than number, plural, selectordinal or select`]
      : [],
  );
}

function choicesOf(message: string): Select[] {
  return tokensOf(message).filter((token) => "cases" in token);
}

const keysOf = ({ cases }: Select) => cases.map(({ key }) => key);

function branchFaults(original: string, choice: Select, language: string): string[] {
  const keys = keysOf(choice);
  const inOriginal = choicesOf(original).filter(
    ({ arg, type }) => arg === choice.arg && type === choice.type,
  );
  const { needed, allowed } =
    choice.type === "select"
      ? { needed: inOriginal.flatMap(keysOf), allowed: inOriginal.flatMap(keysOf) }
      : pluralForms(choice, language);
  const missing = [...new Set([...needed, "other"])].filter((key) => !keys.includes(key));
  const unknown = keys.filter((key) => !key.startsWith("=") && !allowed.includes(key));
  return [
    ...missing.map((key) => `{${choice.arg}} has no branch "${key}"`),
    ...unknown.map((key) => `{${choice.arg}} never takes the branch "${key}"; delete it`),
  ];
}

/** A plural that names any form must name them all, or some counts would get the wrong one. */
function pluralForms(choice: Select, language: string) {
  const type = choice.type === "plural" ? "cardinal" : "ordinal";
  const rules = new Intl.PluralRules(language, { type });
  const namesForms = keysOf(choice).some((key) => key !== "other" && !key.startsWith("="));
  return {
    needed: namesForms ? COUNTS.map((count) => rules.select(count)) : [],
    allowed: rules.resolvedOptions().pluralCategories as string[],
  };
}

/** Code stands between backticks, and is the same in every language. */
function codeFaults(original: string, message: string): string[] {
  const codeIn = (text: string): string[] => wordsOf(text).match(/`[^`]*`/g) ?? [];
  const given = codeIn(message);
  return codeIn(original)
    .filter((code) => !given.includes(code))
    .map((code) => `the code ${code} is missing`);
}
