/**
 * Compiles a bot's source, of any accepted form, into one function without running it. The
 * QuickJS parser finds each `export`, so a string or comment that has the word is left alone.
 * Every line keeps its number.
 */

import type { QuickJSContext } from "quickjs-emscripten-core";
import { MAX_SOURCE_BYTES } from "../../../shared/round.ts";
import type { BotError } from "../model/bots/bot-runner.ts";
import { findCyrillicLetter } from "./parsing/cyrillic-letters.ts";
import { withPatternPositions } from "./parsing/destructuring.ts";
import { unreachableOrders, withEntryExported } from "./parsing/entry-point.ts";
import { withoutExport } from "./parsing/exports.ts";
import { repair, unwrap } from "./parsing/pasted.ts";
import { syntaxError } from "./parsing/syntax-error.ts";
import { BOT_FILE, offsetOf, positionsIn, type SourcePosition } from "./source-positions.ts";

const EXPORT_ERROR = "unsupported keyword: export";
const MOST_EXPORTS = 50;

/** `warning` says why the code seems unable to give an order. */
type Compiled = { code: string; warning?: BotError; error?: undefined } | { error: BotError };

export function compileSource(context: QuickJSContext, source: string): Compiled {
  if (new TextEncoder().encode(source).length > MAX_SOURCE_BYTES) {
    return { error: { cause: "size", message: "" } };
  }
  const body = unwrap(
    source
      .replace(/^\ufeff/, "")
      .replace(/^#!/, "//")
      .replace(/\r\n?/g, "\n"),
  );
  if (typeof body !== "string") return { error: body };
  const compiled = compileBody(context, body);
  const repaired = compiled.error ? repair(body) : body;
  return repaired === body ? compiled : compileBody(context, repaired);
}

function compileBody(context: QuickJSContext, written: string): Compiled {
  const plain = rewriteExports(context, written);
  const body = withEntryExported(plain);
  // `tank` and `map` are also globals. As parameters they survive `var map = map.map`, but they
  // clash with `const map`, and an exported function would keep those of the first tick.
  const hasParameters =
    !/\bexports?\b/.test(written + body) && !compileErrorOf(context, wrap(body, "tank, map"));
  const compileError = hasParameters ? undefined : compileErrorOf(context, wrap(body));
  if (compileError)
    return { error: syntaxError(plain, compileError.message, compileError.place?.line) };
  const code = withPatternPositions(wrap(body, hasParameters ? "tank, map" : ""));
  const cyrillic = findCyrillicLetter(body);
  const misread: BotError | undefined = cyrillic && { cause: "idle", message: "", ...cyrillic };
  return { code, warning: unreachableOrders(body) ?? misread };
}

function rewriteExports(context: QuickJSContext, body: string): string {
  const headLength = wrap("").indexOf("\n");
  let plain = body;
  for (let count = 0; count < MOST_EXPORTS && /\bexport\b/.test(plain); count++) {
    const { message, place } = compileErrorOf(context, wrap(plain)) ?? {};
    if (!place || message !== EXPORT_ERROR) break;
    const rewritten = withoutExport(plain, offsetOf(wrap(plain), place) - headLength);
    if (rewritten === undefined) break;
    plain = rewritten;
  }
  return plain;
}

function wrap(body: string, parameters = ""): string {
  return `(function (${parameters}) {${body}\n})`;
}

function compileErrorOf(context: QuickJSContext, code: string) {
  const result = context.evalCode(code, BOT_FILE, { type: "global", compileOnly: true });
  if (!result.error) return void result.dispose();
  const { message = "", stack = "" } = result.error.consume(context.dump) ?? {};
  return { message: message as string, place: positionsIn(stack)[0] as SourcePosition | undefined };
}
