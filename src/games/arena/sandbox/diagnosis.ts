/** Turns what a bot threw, or where it was stopped, into a cause and a line for its author. */

import type { BotError } from "../model/bots/bot-runner.ts";
import { lineAt, offsetOf, positionsIn, type SourcePosition } from "./source-positions.ts";
import { BAD_EXPORT, badExport, withAdvice } from "./thrown-advice.ts";

const CAUSES = new Map<string, BotError["cause"]>([
  ["InternalError: stack overflow", "stack"],
  ["InternalError: out of memory", "memory"],
]);

const NAMELESS_CALL = "TypeError: not a function";
const LONGEST_NAME = 80;
const LOOP = /\b(?:for|while)\s*\(|\bdo\s*\{/;
const LOOPS_AND_BRACES = new RegExp(`${LOOP.source}|[{}]`, "g");

export function diagnose(code: string, message: string, stack: string): BotError {
  const [place, caller] = positionsIn(stack);
  const cause = CAUSES.get(message);
  if (cause) return { cause, message: "", line: place?.line };
  const words = place && message === NAMELESS_CALL ? nameTheCall(code, place) : message;
  const error: BotError = { cause: "thrown", message: words, line: place?.line };
  return !caller && BAD_EXPORT.test(message) ? badExport(code, error) : withAdvice(code, error);
}

/** QuickJS does not name the callee, but it gives the position of the call's bracket. */
function nameTheCall(code: string, place: SourcePosition): string {
  const bracket = offsetOf(code, place);
  const before = code.slice(Math.max(0, bracket - LONGEST_NAME), bracket);
  const name = code[bracket] === "(" && /[\w$][\w$.]*$/.exec(before)?.[0];
  return name ? `TypeError: ${name} is not a function` : NAMELESS_CALL;
}

/**
 * The line of the loop that ran too long. When interrupted on a loop's back jump, QuickJS reports
 * the statement before the loop, so a position outside every loop means the next loop.
 */
export function runawayLine(code: string, stack: string): number | undefined {
  const places = positionsIn(stack);
  const [innermost] = places;
  if (!innermost) return undefined;
  const inLoop = places.find((place) => isInLoop(code, place));
  if (inLoop) return inLoop.line;
  const offset = offsetOf(code, innermost);
  const distance = code.slice(offset).search(LOOP);
  return distance < 0 ? innermost.line : lineAt(code, offset + distance);
}

function isInLoop(code: string, place: SourcePosition): boolean {
  if (LOOP.test(code.split("\n", place.line).at(-1) ?? "")) return true;
  const blocks: boolean[] = [];
  let isLoopNext = false;
  for (const [token] of code.slice(0, offsetOf(code, place)).matchAll(LOOPS_AND_BRACES)) {
    if (token === "}") blocks.pop();
    else if (token.endsWith("{")) blocks.push(isLoopNext || token !== "{");
    isLoopNext = token.endsWith("(");
  }
  return blocks.includes(true);
}
