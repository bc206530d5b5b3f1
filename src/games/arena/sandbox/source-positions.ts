/** Positions in a bot's source, as QuickJS's stack traces give them. */

export const BOT_FILE = "bot.js";

/** Both count from 1, and columns count code points. */
export interface SourcePosition {
  line: number;
  column: number;
}

/** The innermost first. */
export function positionsIn(stack: string): SourcePosition[] {
  return [...stack.matchAll(/[ (]bot\.js:(\d+):(\d+)/g)].map(([, line, column]) => ({
    line: Number(line),
    column: Number(column),
  }));
}

export function offsetOf(code: string, { line, column }: SourcePosition): number {
  let offset = 0;
  for (let passed = 1; passed < line; passed++) {
    offset = code.indexOf("\n", offset) + 1;
    if (offset === 0) return code.length;
  }
  for (let passed = 1; passed < column && offset < code.length; passed++) {
    offset += (code.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
  }
  return offset;
}

export function lineAt(code: string, offset: number): number {
  return code.slice(0, offset).split("\n").length;
}
