import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";

/** What gives words in the language of the moment. */
const GIVES_WORDS = /\/(?:text\/[\w-]+|game-labels)\.ts$/;

/** The lines at which a module reads text while it loads, when there may be none or it may yet change. */
function readsAtLoad(file, source) {
  const root = ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true);
  const names = root.statements
    .filter((node) => ts.isImportDeclaration(node) && GIVES_WORDS.test(node.moduleSpecifier.text))
    .flatMap((node) => node.importClause.namedBindings.elements.map(({ name }) => name.text))
    .filter((name) => name !== name.toUpperCase());
  const lines = [];
  (function visit(node) {
    if (ts.isImportDeclaration(node) || ts.isFunctionLike(node) || ts.isTypeNode(node)) return;
    if (ts.isIdentifier(node) && names.includes(node.text)) {
      lines.push(`${file}:${root.getLineAndCharacterOfPosition(node.getStart()).line + 1}`);
    }
    ts.forEachChild(node, visit);
  })(root);
  return lines;
}

test("a message that is read as its module loads is found, and one in a function is not", () => {
  const source = `import { appText } from "../text/catalogue.ts";
    const early = { name: appText.play };
    const late = () => appText.play;`;
  expect(readsAtLoad("a.ts", source)).toEqual(["a.ts:2"]);
});

test("no module reads a message as it loads", () => {
  const files = readdirSync("src", { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  expect(
    files.flatMap((file) => readsAtLoad(`src/${file}`, readFileSync(`src/${file}`, "utf8"))),
  ).toEqual([]);
});
