/** Removes what copying from a chat or a web page adds to code. Every line keeps its number. */

import { DIRECTION_NAMES } from "../../../../shared/actions.ts";
import type { BotError } from "../../model/bots/bot-runner.ts";
import { replaceTokens, tokenize } from "./tokens.ts";

const FENCE = /^[\s\p{Cf}]*(?:`{3,}|~{3,}) ?([\w+#-]*)(?: \w+=.*|:\S+|[\s\p{Cf}]*)$/u;
/** The whole source between two fences that may share a line with the code. */
const TIGHT_FENCES = /^(\s*)```(?:(?:js|javascript)\b)?((?:(?!```)[\s\S])*)(?<!\s) ?```\s*$/;
const SCRIPT_LANGUAGE = /^(?:|[cm]?js|jsx|javascript|node|ts|typescript)$/i;
const SCRIPT_TAG = /^[ \t]*<\/?script\b[^>\n]*>[ \t]*$/gim;
/** The language and the buttons that a chat shows above a block of code. */
const BLOCK_HEADING = /^(?:\s*(?:javascript|js|copy(?: code|edit)?|edit)[ \t]*\n)+/i;
const LINE_NUMBER = /^\s*(\d+)(?:[.:)]|\s*[|│])?/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes start with ESC.
const COLOUR_CODE = /\x1b\[[\d;]*m/gu;
const QUOTED_LINE = /^[ \t]*>/gm;
const ENTITY = /&(?:(\w+)|#(\d{1,5})|#x([\da-f]{1,4}));/gi;
const NAMED_ENTITIES = new Map(
  Object.entries({ lt: "<", gt: ">", amp: "&", quot: '"', apos: "'", nbsp: " " }),
);

interface Block {
  language: string;
  /** The indexes of its two fences among the lines. */
  from: number;
  to: number;
}

/** Applied to every source, since fences and headings can compile and then fail at run time. */
export function unwrap(source: string): string | BotError {
  const loose = source.replace(TIGHT_FENCES, "$1$2");
  const text = hasFences(loose) ? insideFences(loose) : loose;
  if (typeof text !== "string") return text;
  const visible = replaceTokens(text, (token, _index, tokens) => {
    const seen = token.text.replace(/\p{Cf}/gu, "");
    const isDirection = DIRECTION_NAMES.some((name) => name === seen.slice(1, -1));
    if (token.kind !== "literal" || isDirection) return seen;
    const isInlineCode = tokens.length === 1 && token.text.startsWith("`");
    return isInlineCode ? token.text.replace(/^`|`$/g, "") : undefined;
  });
  return visible.replace(BLOCK_HEADING, (heading) => heading.replace(/[^\n]/g, ""));
}

/** Applied only after a syntax error, since valid code may have these patterns in a string. */
export function repair(source: string): string {
  const plain = source.replace(COLOUR_CODE, "");
  return decodeEntities(withoutQuoteMarks(withoutLineNumbers(plain))).replace(SCRIPT_TAG, "");
}

/** Ignores fences in comments and strings. Elsewhere, a fence tokenizes as an empty template. */
function hasFences(source: string): boolean {
  const lines = source.split("\n");
  return tokenize(source).some(
    ({ text, line }) => (text === "``" || text === "~") && FENCE.test(lines[line - 1] ?? ""),
  );
}

function insideFences(source: string): string | BotError {
  const lines = source.split("\n");
  const blocks = blocksIn(lines);
  const scripts = blocks.filter(({ language }) => SCRIPT_LANGUAGE.test(language));
  const named = scripts.filter(({ language }) => language !== "");
  const [block, another] = named.length > 0 ? named : scripts;
  if (another) {
    return {
      cause: "syntax",
      message: "",
      line: another.from + 1,
      advice: { mistake: "two-blocks" },
    };
  }
  const { from, to } = block ?? (blocks[0] as Block);
  return lines.map((line, index) => (index > from && index < to ? line : "")).join("\n");
}

function blocksIn(lines: readonly string[]): Block[] {
  const fences = lines.flatMap((line, index) => {
    const language = FENCE.exec(line)?.[1];
    return language === undefined ? [] : [{ language, index }];
  });
  const [first] = fences;
  const isOnlyTheEnd =
    fences.length === 1 &&
    first?.language === "" &&
    /[;})]/.test(lines.slice(0, first.index).join());
  if (isOnlyTheEnd) return [{ language: "", from: -1, to: first.index }];
  return fences.flatMap(({ language, index }, count) =>
    count % 2 === 0
      ? [{ language, from: index, to: fences[count + 1]?.index ?? lines.length }]
      : [],
  );
}

/** Only if every line with text has a number, and they count up. */
function withoutLineNumbers(source: string): string {
  const lines = source.split("\n");
  const numbers = lines.filter((line) => line.trim()).map((line) => LINE_NUMBER.exec(line)?.[1]);
  const countsUp = numbers.every((number, at) => Number(number) > Number(numbers[at - 1] ?? -1));
  return countsUp ? lines.map((line) => line.replace(LINE_NUMBER, "")).join("\n") : source;
}

function withoutQuoteMarks(source: string): string {
  const isQuoted = source.split("\n").every((line) => /^\s*(?:>|$)/.test(line));
  return isQuoted ? source.replace(QUOTED_LINE, "") : source;
}

function decodeEntities(source: string): string {
  return source.replace(ENTITY, (entity, name?: string, decimal?: string, hex?: string) => {
    if (name) return NAMED_ENTITIES.get(name) ?? entity;
    const code = decimal ? Number(decimal) : Number(`0x${hex}`);
    return code < 32 ? entity : String.fromCodePoint(code);
  });
}
