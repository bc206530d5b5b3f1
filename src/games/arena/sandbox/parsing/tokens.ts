/**
 * A tolerant JavaScript tokenizer that drops white space and comments, and pairs brackets. It
 * accepts any text, because it mostly runs on code that failed to parse.
 */

export interface Token {
  kind: "word" | "literal" | "symbol";
  text: string;
  start: number;
  line: number;
  /** The index of the opening bracket that it lies within. */
  parent?: number;
  /** For a bracket, the index of the one that it pairs with, of whatever kind. */
  partner?: number;
}

const GAP = /\s+|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/y;
const WORD = /[\p{ID_Continue}$\u200c\u200d]+/uy;
const STRING = /"(?:[^"\\\n]+|\\[\s\S])*"?|'(?:[^'\\\n]+|\\[\s\S])*'?/y;
/** Up to the template's end or its next `${`. */
const TEMPLATE_PART = /[`}](?:[^`\\$]+|\\[\s\S]|\$(?!\{))*(?:`|\$\{)?/y;
/** Bounded, so that a long line of slashes and brackets does not take quadratic time. */
const PATTERN = /\/(?:[^/\\[\n]|\\.|\[(?:[^\]\\\n]|\\.){0,200}\]){1,500}\/\w*/y;
const SYMBOL = /=>|[=!]==?|\.\.\.|\+\+|--|[\s\S]/uy;
const KEYWORD_BEFORE_VALUE = /^(?:return|typeof|case|in|of|else|void|throw|yield|do)$/;

export const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };

export function isOpener({ kind, text }: Token): boolean {
  return kind === "symbol" && "([{".includes(text);
}

export function isCloser({ kind, text }: Token): boolean {
  return kind === "symbol" && ")]}".includes(text);
}

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  const open: number[] = [];
  /** For each `${` that is open, how many brackets were open before it. */
  const templates: number[] = [];
  let start = 0;
  let line = 1;

  function read(pattern: RegExp, kind: Token["kind"]): Token | undefined {
    pattern.lastIndex = start;
    const text = pattern.exec(source)?.[0];
    return text ? { kind, text, start, line, parent: open.at(-1) } : undefined;
  }

  function readTemplatePart(): Token | undefined {
    const resumes = source[start] === "}" && templates.at(-1) === open.length;
    if (!resumes && source[start] !== "`") return undefined;
    if (resumes) templates.pop();
    const part = read(TEMPLATE_PART, "literal");
    if (part?.text.endsWith("${")) templates.push(open.length);
    return part;
  }

  function add(token: Token): void {
    const index = tokens.push(token) - 1;
    if (isOpener(token)) open.push(index);
    if (!isCloser(token)) return;
    token.partner = open.pop();
    token.parent = open.at(-1);
    const opener = tokens[token.partner ?? -1];
    if (opener) opener.partner = index;
  }

  while (start < source.length) {
    const gap = read(GAP, "symbol");
    const token =
      gap ??
      read(WORD, "word") ??
      read(STRING, "literal") ??
      readTemplatePart() ??
      (expectsValue(tokens) ? read(PATTERN, "literal") : undefined) ??
      (read(SYMBOL, "symbol") as Token);
    if (!gap) add(token);
    start += token.text.length;
    line += token.text.split("\n").length - 1;
  }
  return tokens;
}

/** If so, a slash starts a regular expression. Otherwise it divides. */
function expectsValue(tokens: readonly Token[]): boolean {
  const last = tokens.at(-1);
  if (!last) return true;
  if (last.kind === "word") return KEYWORD_BEFORE_VALUE.test(last.text);
  if (last.kind === "literal") return last.text.endsWith("${");
  if (last.text === ")") return /^(?:if|while|for)$/.test(textAt(tokens, (last.partner ?? 0) - 1));
  return !["]", "++", "--"].includes(last.text);
}

/** Empty beyond either end. */
export function textAt(tokens: readonly Token[], index: number): string {
  return tokens[index]?.text ?? "";
}

/** `replace` gives a token's new text, or nothing to leave it. */
export function replaceTokens(
  source: string,
  replace: (token: Token, index: number, tokens: readonly Token[]) => string | undefined,
): string {
  let result = "";
  let copied = 0;
  tokenize(source).forEach((token, index, tokens) => {
    const text = replace(token, index, tokens);
    if (text === undefined) return;
    result += source.slice(copied, token.start) + text;
    copied = token.start + token.text.length;
  });
  return result + source.slice(copied);
}
