/**
 * Compiles a bot's source, of any accepted form, into one function without running it. The
 * engine's own parser finds each `export`, so a string or comment that has the word is left alone.
 * Every line keeps its number.
 */

import type { QuickJSContext } from "quickjs-emscripten-core";
import { MAX_SOURCE_BYTES } from "../../../shared/round.ts";
import type { BotError } from "../model/bots/troupe.ts";
import { BOT_FILE, offsetOf, type Place, placesIn } from "./places.ts";
import { withPatternPositions } from "./reading/destructuring.ts";
import { unreachedOrders, withEntryExported } from "./reading/entry-point.ts";
import { withoutExport } from "./reading/exports.ts";
import { repair, unwrap } from "./reading/pasted.ts";
import { syntaxError } from "./reading/syntax-error.ts";

const EXPORT_REFUSED = "unsupported keyword: export";
const MOST_EXPORTS = 50;

/** `warning` says why the code seems unable to give an order. */
export type Compiled =
  { code: string; warning?: BotError; error?: undefined } | { error: BotError };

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
    !/\bexports?\b/.test(written + body) && !refusalOf(context, wrap(body, "tank, map"));
  const refusal = hasParameters ? undefined : refusalOf(context, wrap(body));
  if (refusal) return { error: syntaxError(plain, refusal.message, refusal.place?.line) };
  const code = withPatternPositions(wrap(body, hasParameters ? "tank, map" : ""));
  return { code, warning: unreachedOrders(body) };
}

function rewriteExports(context: QuickJSContext, body: string): string {
  const headLength = wrap("").indexOf("\n");
  let plain = body;
  for (let count = 0; count < MOST_EXPORTS && /\bexport\b/.test(plain); count++) {
    const { message, place } = refusalOf(context, wrap(plain)) ?? {};
    if (!place || message !== EXPORT_REFUSED) break;
    const rewritten = withoutExport(plain, offsetOf(wrap(plain), place) - headLength);
    if (rewritten === undefined) break;
    plain = rewritten;
  }
  return plain;
}

function wrap(body: string, parameters = ""): string {
  return `(function (${parameters}) {${body}\n})`;
}

function refusalOf(context: QuickJSContext, code: string) {
  const result = context.evalCode(code, BOT_FILE, { type: "global", compileOnly: true });
  if (!result.error) return void result.dispose();
  const { message = "", stack = "" } = result.error.consume(context.dump) ?? {};
  return { message: message as string, place: placesIn(stack)[0] as Place | undefined };
}
