import { replaceTokens, textAt } from "./tokens.ts";

/**
 * QuickJS records no position for the pattern in `const { x } = value`, so its errors get the line
 * of the statement before. Reading a variable does record one, and takes none of a bot's steps.
 */
export function withPatternPositions(code: string): string {
  return replaceTokens(code, ({ text }, index, tokens) => {
    const pattern = tokens[index + 1];
    const isDeclaration = /^(?:const|let|var)$/.test(text) && textAt(tokens, index - 1) !== ".";
    if (!isDeclaration || (pattern?.text !== "{" && pattern?.text !== "[")) return undefined;
    const hasValue = textAt(tokens, (pattern.partner ?? 0) + 1) === "=";
    return hasValue ? `${text} $position${index} = NaN,` : undefined;
  });
}
