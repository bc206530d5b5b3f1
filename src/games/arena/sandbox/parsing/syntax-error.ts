/** Turns a QuickJS syntax error into a likely cause and line. */

import type { Advice, PlainMistake } from "../../model/bots/advice.ts";
import type { BotError } from "../../model/bots/bot-runner.ts";
import { lineAt } from "../source-positions.ts";
import { findUnmatchedBracket } from "./brackets.ts";
import { findCyrillicLetter } from "./cyrillic-letters.ts";
import { isCloser, isOpener, replaceTokens, type Token, tokenize } from "./tokens.ts";

/** What word processors and other keyboards put in place of each character. */
const LOOKALIKES: readonly (readonly [RegExp, string])[] = [
  [/[“”„‟«»″]/, '"'],
  [/[‘’‚‛´′]/, "'"],
  [/[\p{Pd}−]/u, "-"],
  [/×/, "*"],
  [/÷/, "/"],
  [/≤/, "<="],
  [/≥/, ">="],
  [/≠/, "!=="],
  [/[→⇒]/, "=>"],
  // What a Chinese keyboard types for these keys. Its other signs are full-width forms.
  [/。/, "."],
  [/、/, "/"],
  [/【/, "["],
  [/】/, "]"],
  [/[「『]/, "{"],
  [/[」』]/, "}"],
  [/[《〈]/, "<"],
  [/[》〉]/, ">"],
];

const TYPE = String.raw`(?:number|string|boolean|void|any|unknown|never|[A-Z]\w*)\b`;

/** Matched against the failing line, with its strings and comments removed. */
const LINE_KINDS: readonly (readonly [PlainMistake, RegExp])[] = [
  ["python", /^(?:def \w+\(|elif\b|from \S+ import\b|import \w+$)/],
  ["python", /[\w)] (?:and|or) [\w(]/],
  ["python", /^(?:if|else|for|while|class|try)\b[^{};?]*:(?:$| \w)/],
  ["import", /^import\b/],
  ["async", /\bawait\b/],
  ["typescript", /^(?:export )?(?:interface \w+|type \w+(?:<.*>)? ?=|enum \w+|declare \w)/],
  ["typescript", /^(?:private|public|protected|readonly) \w+ ?[:=(]|\bimplements [A-Z]|[\w)\]]!\./],
  ["typescript", RegExp(String.raw`(?:\b(?:const|let|var) \w+ ?|\)): ?(?:${TYPE}|[{[])`)],
  ["typescript", RegExp(String.raw`\((?:\w+, ?)*\w+\??: ?(?:${TYPE}|\{)|\bas (?:const|${TYPE})`)],
  ["typescript", /^\w+\??: ?(?:number|string|boolean)\b|\w<\w+(?:, ?\w+)*>\(/],
  ["hash", /^#(?: |$)/],
  ["html", /^<[!/]?[a-z]/i],
  ["placeholder", /^(?:\.\.\.|…)(?:$| )/],
  ["method", /^(?!(?:if|for|while|switch|catch|function)\b)\w+ ?\([\w, ]*\) ?\{/],
];

/** A heading, a list item, or words in a row that do not start like a statement. */
const PROSE =
  /^(?:#{2,6} |\*\*\p{L}|(?:[-*•]|\d+\.) +[*`\p{L}]+[*:`]* \p{L}|\p{Lu}[\p{L}'’]*[,!:]?(?: \p{L}[^=;{]*|[!:])$|(?:\p{L}+,? ){3}\p{L}+[ \p{L}]*[.!:]?$)/u;
/** Enough to tell what a line is, and it keeps the patterns quick on minified code. */
const LONGEST_LINE = 400;

export function syntaxError(source: string, message: string, reportedLine?: number): BotError {
  const lastLine = lineAt(source, source.trimEnd().length);
  const fault = { cause: "syntax", message: `SyntaxError: ${message}` } as const;
  if (reportedLine === undefined) return fault;
  const line = Math.min(reportedLine, lastLine);
  const tokens = tokenize(source);
  const advice = adviceOnLine(source, tokens, line) ?? findCyrillicLetter(source, line)?.advice;
  if (advice) return { ...fault, line, advice };

  const comment = openCommentLine(source, tokens);
  if (comment) return { ...fault, line: comment, advice: { mistake: "open-bracket", text: "/*" } };
  const open = tokens.find((token) => token.line <= line && isOpenString(token));
  const unpaired = open
    ? { mistake: "open-string" as const, bracket: open }
    : findUnmatchedBracket(source, tokens);
  if (unpaired && unpaired.bracket.line <= line) {
    const { mistake, bracket } = unpaired;
    return { ...fault, line: bracket.line, advice: { mistake, text: bracket.text.charAt(0) } };
  }
  const item = /expecting '[}\]]'/.test(message) && itemWithoutComma(tokens, line);
  if (item) return { ...fault, line: item.line, advice: { mistake: "comma" } };
  // Unfinished code is reported in the wrapper's closing line, which the author never wrote.
  const isAtEnd = reportedLine > lastLine;
  return { ...fault, line, ...(isAtEnd && { message: "SyntaxError: unexpected end of input" }) };
}

function adviceOnLine(source: string, tokens: readonly Token[], line: number): Advice | undefined {
  const lineOf = (text: string) => (text.split("\n")[line - 1] ?? "").trim().slice(0, LONGEST_LINE);
  if (PROSE.test(lineOf(source))) return { mistake: "prose" };
  const bare = replaceTokens(source, ({ kind, text }) =>
    kind === "literal" ? `""${text.replace(/[^\n]/g, "")}` : undefined,
  );
  const code = lineOf(bare).replace(/\s*\/[/*].*/, "");
  const mistake = LINE_KINDS.find(([, pattern]) => pattern.test(code))?.[0];
  if (mistake) return { mistake };
  const foreign = tokens.find(
    (token) => token.line === line && token.kind === "symbol" && /[^!-~]/.test(token.text),
  );
  return foreign && { mistake: "character", text: foreign.text, meant: plainFormOf(foreign.text) };
}

function plainFormOf(character: string): string | undefined {
  const normalised = character.normalize("NFKC");
  const lookalike = LOOKALIKES.find(([pattern]) => pattern.test(character))?.[1];
  return lookalike ?? (/^[!-~]+$/.test(normalised) ? normalised : undefined);
}

/** The end of the line before, if both it and the start of this line are values. */
function itemWithoutComma(tokens: readonly Token[], line: number): Token | undefined {
  const at = tokens.findIndex((token) => token.line === line);
  const [before, first] = [tokens[at - 1], tokens[at]];
  const endsValue = before && (before.kind !== "symbol" || isCloser(before));
  return endsValue && first && (first.kind !== "symbol" || isOpener(first)) ? before : undefined;
}

function isOpenString({ kind, text }: Token): boolean {
  const quote = text.charAt(0);
  if (kind !== "literal" || !"\"'`".includes(quote) || text.endsWith("${")) return false;
  return text.length === 1 || !text.endsWith(quote);
}

/** A comment that is never closed swallows every token after it. */
function openCommentLine(source: string, tokens: readonly Token[]): number | undefined {
  const last = tokens.at(-1);
  const end = last ? last.start + last.text.length : 0;
  const comments = [...source.slice(end).matchAll(/\/\/.*|\/\*[\s\S]*?(\*\/|$)/g)];
  const open = comments.find(([, ending]) => ending === "");
  return open && lineAt(source, end + open.index);
}
