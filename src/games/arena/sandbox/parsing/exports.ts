/** Rewrites each kind of `export` into what means the same in a function. Lines stay where they are. */

const GAP = String.raw`(?:\s|/\*.*?\*/)`;
const NAME = String.raw`[\p{ID_Continue}$]+`;

/** Function declarations remain declarations, so that they are still hoisted. */
const REWRITES: readonly [RegExp, string][] = [
  [`export(${GAP}+)default(${GAP}+function${GAP}+(${NAME}))`, "module.exports = $3;$1$2"],
  [`export(${GAP}+)default\\b`, "module.exports =$1"],
  [
    `export(\\s*)\\{(\\s*)(${NAME})(\\s+)as(\\s+)default,?(\\s*)\\}`,
    "module.exports =$1$2$4$5$6 $3",
  ],
  [`export(?=${GAP}+(?:async|function|class|const|let|var)\\b)`, ""],
].map(([pattern, plain]) => [new RegExp(`^${pattern}`, "u"), plain as string]);

const EXPORT_LIST = new RegExp(`^export\\s*\\{(?:\\s*${NAME}\\s*[,}])+(?:\\s*\\})?`, "u");

/** Undefined if the `export` at the offset is of no known kind. */
export function withoutExport(code: string, offset: number): string | undefined {
  const [before, rest] = [code.slice(0, offset), code.slice(offset)];
  const rewrite = REWRITES.find(([pattern]) => pattern.test(rest));
  if (rewrite) return before + rest.replace(...rewrite);
  if (!EXPORT_LIST.test(rest)) return undefined;
  return before + rest.replace(EXPORT_LIST, (list) => `;${list.replace(/[^\n]/g, "")}`);
}
