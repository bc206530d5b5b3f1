/** The JavaScript engine writes English. The messages that a beginner meets are in the catalogue too. */

import { botText } from "./index.ts";

const PATTERNS: Record<keyof typeof botText.engine, RegExp> = {
  undefinedName: /^ReferenceError: '(.+)' is not defined$/,
  uninitialised: /^ReferenceError: (\S+) is not initialized$/,
  notAFunction: /^TypeError: (\S+) is not a function$/,
  unnamedNotAFunction: /^TypeError: not a function$/,
  exportNotAFunction: /^TypeError: what the file exports is not a function$/,
  cannotRead: /^TypeError: cannot read property '(.*)' of (null|undefined)$/,
  cannotSet: /^TypeError: cannot set property '(.*)' of (null|undefined)$/,
  readOnly: /^TypeError: '(.+)' is read-only$/,
  unexpectedToken: /^SyntaxError: unexpected token in expression: '(.*)'$/,
  expecting: /^SyntaxError: expecting '(.)'$/,
  unexpectedEnd: /^SyntaxError: unexpected end of input$/,
  badAssignment: /^SyntaxError: invalid assignment left-hand side$/,
  redeclared: /^SyntaxError: invalid redefinition of lexical identifier$/,
};

/** Any other message stays as it is. */
export function translateEngineMessage(message: string): string {
  for (const kind of Object.keys(PATTERNS) as (keyof typeof PATTERNS)[]) {
    const [whole, name = "", value = ""] = PATTERNS[kind].exec(message) ?? [];
    const words = botText.engine[kind];
    if (whole) return typeof words === "string" ? words : words({ name, value });
  }
  return message;
}
