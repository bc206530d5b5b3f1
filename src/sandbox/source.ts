/**
 * Compiles a bot's source, of any accepted form, into one function without running it. The
 * engine's own parser finds each `export`, so a string or comment that has the word is left alone.
 * No line is added or removed.
 */

import type { QuickJSContext } from "quickjs-emscripten-core";
import { type BotError, MAX_SOURCE_BYTES } from "../shared/bots/troupe.ts";
import { BOT_FILE, lineAt, offsetOf, placesIn } from "./places.ts";

const EXPORT_REFUSED = "unsupported keyword: export";
const IMPORT = /^\s*import\b/;
const IMPORT_REFUSED = "SyntaxError: a bot cannot import; underscore is already there, as _";
const MOST_EXPORTS = 50;
const GAP = String.raw`(?:\s|/\*.*?\*/)`;
const NAME = String.raw`[\p{ID_Continue}$]+`;

/** How each kind of `export` is written in a function. A declaration stays one, to be hoisted. */
const REWRITES: readonly [RegExp, string][] = [
  [`export(${GAP}+)default(${GAP}+function${GAP}+(${NAME}))`, "module.exports = $3;$1$2"],
  [`export(${GAP}+)default\\b`, "module.exports =$1"],
  [
    `export(\\s*)\\{(\\s*)(${NAME})(\\s+)as(\\s+)default,?(\\s*)\\}`,
    "module.exports =$1$2$4$5$6 $3",
  ],
  [`export(?=${GAP}+(?:function|class|const|let|var)\\b)`, ""],
].map(([pattern, plain]) => [new RegExp(`^${pattern}`, "u"), plain as string]);

export type Compiled = { code: string; error?: undefined } | { error: BotError };

export function compileSource(context: QuickJSContext, source: string): Compiled {
  if (new TextEncoder().encode(source).length > MAX_SOURCE_BYTES) {
    return { error: { cause: "size", message: "" } };
  }
  const body = source
    .replace(/^\ufeff/, "")
    .replace(/^#!/, "//")
    .replace(/\r\n?/g, "\n");
  // `tank` and `map` are also globals. As parameters they survive `var map = map.map`, but they
  // clash with `const map`, and an exported function would keep those of the first tick.
  if (!/\bexports?\b/.test(body)) {
    const compiled = compileBody(context, "tank, map", body);
    if (!compiled.error) return compiled;
  }
  return compileBody(context, "", body);
}

function compileBody(context: QuickJSContext, parameters: string, body: string): Compiled {
  let code = `(function (${parameters}) {${body}\n})`;
  for (let exports = 0; ; exports++) {
    const result = context.evalCode(code, BOT_FILE, { type: "global", compileOnly: true });
    if (!result.error) {
      result.dispose();
      return { code };
    }
    const { message = "", stack = "" } = result.error.consume(context.dump) ?? {};
    const [place] = placesIn(stack);
    const isExport = place && message === EXPORT_REFUSED && exports < MOST_EXPORTS;
    const rewritten = isExport && withoutExport(code, offsetOf(code, place));
    if (!rewritten) return { error: syntaxError(body, message, place?.line) };
    code = rewritten;
  }
}

/** What is left open is noticed only in the wrapper, whose brackets the author never wrote. */
function syntaxError(body: string, message: string, line?: number): BotError {
  if (line && IMPORT.test(body.split("\n")[line - 1] ?? "")) {
    return { cause: "syntax", message: IMPORT_REFUSED, line };
  }
  const lastLine = lineAt(body, body.trimEnd().length);
  return line !== undefined && line > lastLine
    ? { cause: "syntax", message: "SyntaxError: unexpected end of input", line: lastLine }
    : { cause: "syntax", message: `SyntaxError: ${message}`, line };
}

function withoutExport(code: string, offset: number): string | undefined {
  const rest = code.slice(offset);
  const rewrite = REWRITES.find(([pattern]) => pattern.test(rest));
  return rewrite && code.slice(0, offset) + rest.replace(...rewrite);
}
