/** Finds an unmatched bracket. QuickJS reports it only later, on a line that may be correct. */

import { CLOSERS, isCloser, isOpener, type Token } from "./tokens.ts";

interface UnmatchedBracket {
  mistake: "stray-bracket" | "open-bracket";
  bracket: Token;
}

export function findUnmatchedBracket(
  source: string,
  tokens: readonly Token[],
): UnmatchedBracket | undefined {
  const indents = source.split("\n").map((line) => line.search(/\S/));
  const surplus = (opener: string) =>
    tokens.filter(({ text }) => text === opener).length -
    tokens.filter(({ text }) => text === CLOSERS[opener]).length;

  /** The indentation of a line-leading `}` minus that of the statement that it closes. */
  function shiftOf({ text, line, partner = -1 }: Token, index: number): number {
    const opener = tokens[partner];
    if (text !== "}" || opener?.text !== "{" || tokens[index - 1]?.line === line) return 0;
    const before = tokens[partner - 1];
    const head = (before?.text === ")" && tokens[before.partner ?? -1]) || opener;
    return (indents[line - 1] ?? 0) - (indents[head.line - 1] ?? 0);
  }

  const closer = tokens.find(
    (token) => isCloser(token) && CLOSERS[tokens[token.partner ?? -1]?.text ?? ""] !== token.text,
  );
  const opener = closer
    ? tokens[closer.partner ?? -1]
    : tokens.findLast((token) => isOpener(token) && token.partner === undefined);
  const before = closer ? tokens.slice(0, tokens.indexOf(closer)) : tokens;

  // Braces pair up wrongly from the fault onwards, and the indentation shows where that began.
  if (opener && surplus(opener.text) > 0) {
    const early = opener.text === "{" && before.find((token, at) => shiftOf(token, at) < 0);
    const bracket = (early && tokens[early.partner ?? -1]) || opener;
    return { mistake: "open-bracket", bracket };
  }
  if (!closer) return undefined;
  const early = closer.text === "}" && before.find((token, at) => shiftOf(token, at) > 0);
  const bracket = early || closer;
  return { mistake: "stray-bracket", bracket };
}
