/** Turns one section of the catalogue into source code. */

import { createRequire } from "node:module";
import MessageFormat from "@messageformat/core";
import type CompilerClass from "@messageformat/core/lib/compiler.js";
import type { Messages } from "./catalogues.ts";
import { argumentsOf } from "./tokens.ts";

const Compiler: typeof CompilerClass = createRequire(import.meta.url)(
  "@messageformat/core/lib/compiler.js",
);

/**
 * The section in one language. A message is a string or, if it has arguments, a function. The module
 * imports nothing, so it is one request: it is handed the runtime, and holds its own plural rule.
 */
export function languageModule(messages: Messages, language: string): string {
  const { options, plurals } = new MessageFormat(language);
  const [plural] = plurals;
  if (!plural) throw new Error(`There are no plural rules for ${language}`);
  const compiler = new Compiler(options);
  const source = (value: Messages | string): string =>
    typeof value === "string"
      ? String(compiler.compile(value, plural)).replace(/^\(\) => /, "")
      : objectSource(value, source);
  const body = source(messages);
  const rule = compiler.runtime[plural.id];
  const declaration = rule ? `const ${plural.id} = ${rule};\n` : "";
  return `${declaration}export default (number, plural, select) => (${body});\n`;
}

/** The module that the app imports: the section's type, and how to get it in each language. */
export function sectionModule(name: string, source: Messages, languages: string[]): string {
  const files = languages.map((tag) => `"${tag}": () => import("./${name}.${tag}.js")`);
  return (
    'import { section } from "../../../src/shared/text/sections.ts";\n\n' +
    `export default section<${typeOf(source)}>({ ${files.join(", ")} });\n`
  );
}

function objectSource(group: Messages, sourceOf: (value: Messages | string) => string): string {
  const entries = Object.entries(group).map(
    ([key, value]) => `${JSON.stringify(key)}: ${sourceOf(value)},\n`,
  );
  return `{\n${entries.join("")}}`;
}

function typeOf(value: Messages | string): string {
  if (typeof value !== "string") {
    const isNumbered = Object.keys(value).every((key) => /^\d+$/.test(key));
    const types = new Set(Object.values(value).map(typeOf));
    // A numbered group, such as the names of levels, is looked up by any number.
    return (
      objectSource(value, typeOf) +
      (isNumbered ? ` & Record<string, ${[...types].join(" | ")}>` : "")
    );
  }
  const names = [...argumentsOf(value)].map(
    ([name, isNumber]) => `${name}: ${isNumber ? "number" : "string | number"}`,
  );
  return names.length > 0 ? `((values: { ${names.join("; ")} }) => string)` : "string";
}
