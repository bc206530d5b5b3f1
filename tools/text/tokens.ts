import { parse, type Token } from "@messageformat/parser";

export type AnyToken = Token | { type: "octothorpe" };

/** The tokens of a message and of all its branches, in the order that they are written. */
export function tokensOf(message: string): AnyToken[] {
  const withBranches = (tokens: AnyToken[]): AnyToken[] =>
    tokens.flatMap((token) => [
      token,
      ...("cases" in token ? token.cases.flatMap((branch) => withBranches(branch.tokens)) : []),
    ]);
  return withBranches(parse(message));
}

/** Each argument, and whether the message needs it to be a number. */
export function argumentsOf(message: string): Map<string, boolean> {
  const found = new Map<string, boolean>();
  for (const token of tokensOf(message)) {
    if (!("arg" in token)) continue;
    const isNumber = token.type !== "argument" && token.type !== "select";
    found.set(token.arg, isNumber || found.get(token.arg) === true);
  }
  return found;
}

/** What a message can print, apart from its arguments. */
export function wordsOf(message: string): string {
  return tokensOf(message)
    .map((token) => (token.type === "content" ? token.value : " "))
    .join("");
}
