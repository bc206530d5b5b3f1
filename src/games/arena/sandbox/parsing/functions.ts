/** Finds the functions and classes that a source defines, and which of them nothing refers to. */

import { API } from "../../model/api.ts";
import { type Token, textAt } from "./tokens.ts";

export interface Definition {
  kind: "function" | "method" | "class";
  /** Empty for a function that stands alone with no name. */
  name: string;
  /** An expression for it, such as `tick` or `exports.tick`. */
  path: string;
  /** The indexes of its first and last tokens. */
  first: number;
  last: number;
  isTopLevel: boolean;
}

const NOT_A_METHOD = /^(?:if|for|while|switch|catch|with|function|constructor|await)$/;
/** In tokens. It keeps a long chain of arrows from taking quadratic time. */
const LONGEST_EXPRESSION = 100;
/** The sandbox itself calls functions with these names. */
const CALLED_BY_SANDBOX: readonly string[] = ["exports", "default", ...API.calls];

export function definitionsIn(tokens: readonly Token[]): Definition[] {
  return tokens.flatMap((token, first) => {
    const found = definitionAt(tokens, first);
    return found ? [{ ...found, first, isTopLevel: token.parent === undefined }] : [];
  });
}

/** The definitions whose name appears nowhere outside them, as an identifier or a string. */
export function unreferenced(tokens: readonly Token[], definitions: readonly Definition[]) {
  const firstUse = new Map<string, number>();
  const lastUse = new Map<string, number>();
  tokens.forEach(({ text }, index) => {
    const name = text.replace(/^["']|["']$/g, "");
    if (!firstUse.has(name)) firstUse.set(name, index);
    lastUse.set(name, index);
  });
  return definitions.filter(
    ({ name, first, last }) =>
      name === "" ||
      (!CALLED_BY_SANDBOX.includes(name) &&
        (firstUse.get(name) ?? first) >= first &&
        (lastUse.get(name) ?? last) <= last),
  );
}

function definitionAt(tokens: readonly Token[], at: number) {
  const { kind, text } = tokens[at] as Token;
  if (text === "." || textAt(tokens, at - 1) === ".") return undefined;
  const define = (as: Definition["kind"], name: string, last?: number, path = name) =>
    last === undefined ? undefined : { kind: as, name, path, last };

  if (startsStatement(tokens, at)) {
    const next = textAt(tokens, at + 1);
    if (text === "class") return define("class", next, endOfClass(tokens, at));
    const last = endOfFunction(tokens, at);
    const keyword = text === "async" ? at + 1 : at;
    const isNamed = textAt(tokens, keyword) === "function" && tokens[keyword + 1]?.kind === "word";
    if (isNamed) return define("function", textAt(tokens, keyword + 1), last);
    if (last !== undefined) return define("function", "", unlessUsed(tokens, last));
    const isInBrackets = text === "(" && endOfFunction(tokens, at + 1) === closeOf(tokens, at) - 1;
    if (isInBrackets) return define("function", "", unlessUsed(tokens, closeOf(tokens, at)));
  }
  if (kind !== "word") return undefined;

  let end = at;
  while (textAt(tokens, end + 1) === ".") end += 2;
  const name = textAt(tokens, end);
  const after = textAt(tokens, end + 1);
  if (after === "=" || after === ":") {
    const path = tokens.slice(at, end + 1).map((token) => token.text);
    const last = unlessUsed(tokens, endOfFunction(tokens, end + 2));
    return define(after === "=" ? "function" : "method", name, last, path.join(""));
  }
  const isMethod =
    after === "(" && !NOT_A_METHOD.test(name) && textAt(tokens, at - 1) !== "function";
  const body = closeOf(tokens, end + 1) + 1;
  if (!isMethod || tokens[body]?.line !== tokens[body - 1]?.line) return undefined;
  return define("method", name, endOfBlock(tokens, body));
}

/** True also after a line that ends in a value, where a semicolon is implied. */
function startsStatement(tokens: readonly Token[], at: number): boolean {
  const [before, token] = [tokens[at - 1], tokens[at] as Token];
  if (!before || ["{", "}", ";"].includes(before.text)) return true;
  if (before.line === token.line || token.text === "(" || before.text === "async") return false;
  return before.kind !== "symbol" || before.text === ")" || before.text === "]";
}

/** The last token of the function or arrow that starts here, if one does. */
function endOfFunction(tokens: readonly Token[], start: number): number | undefined {
  const at = textAt(tokens, start) === "async" ? start + 1 : start;
  if (textAt(tokens, at) === "function") {
    const parameters = textAt(tokens, at + 1) === "(" ? at + 1 : at + 2;
    return endOfBlock(tokens, closeOf(tokens, parameters) + 1);
  }
  const arrow = (textAt(tokens, at) === "(" ? closeOf(tokens, at) : at) + 1;
  if (textAt(tokens, arrow) !== "=>") return undefined;
  return endOfBlock(tokens, arrow + 1) ?? endOfExpression(tokens, arrow + 1);
}

function endOfBlock(tokens: readonly Token[], at: number): number | undefined {
  return textAt(tokens, at) === "{" ? tokens[at]?.partner : undefined;
}

function endOfClass(tokens: readonly Token[], at: number): number | undefined {
  return endOfBlock(tokens, textAt(tokens, at + 2) === "extends" ? at + 4 : at + 2);
}

/** Stops at the end of a line or at the token limit, so it may end early but never late. */
function endOfExpression(tokens: readonly Token[], start: number): number {
  let last = closeOf(tokens, start);
  while (tokens[last + 1] && tokens[last + 1]?.line === tokens[last]?.line) {
    if (last - start > LONGEST_EXPRESSION || /^[;,)\]}]$/.test(textAt(tokens, last + 1))) break;
    last = closeOf(tokens, last + 1);
  }
  return last;
}

/** An immediately invoked function is not a definition. */
function unlessUsed(tokens: readonly Token[], last: number | undefined): number | undefined {
  return last !== undefined && /^[(.?[`]/.test(textAt(tokens, last + 1)) ? undefined : last;
}

/** The partner of an opening bracket. Any other token closes itself. */
function closeOf(tokens: readonly Token[], at: number): number {
  return Math.max(tokens[at]?.partner ?? at, at);
}
