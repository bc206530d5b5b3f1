import { closeBrackets } from "@codemirror/autocomplete";
import { insertNewlineAndIndent } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { ensureSyntaxTree, indentOnInput } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { lessonSource } from "../../../../src/games/arena/model/bot-library.ts";
import english from "../../../../src/games/arena/text/en.json";
import { finishes } from "../../../../src/games/arena/ui/workshop/editor/enter-key.ts";
import { typing } from "../../../../src/games/arena/ui/workshop/editor/typing.ts";
import { EXAMPLES } from "../../../../src/games/arena/ui/workshop/lesson/lesson-content.ts";

/** `|` marks the cursor in `before`. */
function type(keys: string, before = "|"): string {
  let state = EditorState.create({
    doc: before.replace("|", ""),
    selection: { anchor: before.indexOf("|") },
    extensions: [javascriptLanguage, closeBrackets(), indentOnInput()],
  });
  const dispatch = (edit) => {
    // A state parses only as far as it gets in a few milliseconds.
    ensureSyntaxTree(edit.state, edit.state.doc.length, 60_000);
    state = edit.state.update().state;
  };
  for (const key of keys) {
    if (key === "\n") insertNewlineAndIndent({ state, dispatch });
    else dispatch(typing(state, key));
  }
  return state.doc.toString();
}

const unindented = (code: string) => code.replace(/^ +/gm, "");

const PRINTED = Object.values(english.lessons.lessons).flatMap(({ hint }, index) => [
  EXAMPLES[index + 1],
  ...hint.split("`").filter((_, place) => place % 2),
  lessonSource(index + 1, "solution"),
]);

test.each(PRINTED)(
  "printed code %# comes out as printed, with or without its indentation",
  (code) => {
    expect(unindented(type(code))).toBe(unindented(code));
    expect(unindented(type(unindented(code)))).toBe(unindented(code));
  },
);

test("a block that is typed out in full is indented and closed once", () => {
  expect(type("if (a) {\nb();\n} else {\nc();\n}")).toBe("if (a) {\n  b();\n} else {\n  c();\n}");
});

test("a block that is left open is closed", () => {
  expect(type("if (a) {\nb();")).toBe("if (a) {\n  b();\n}");
});

test.each([
  ["an inner block lacks it", "if (a) {\n  if (b) {\n  |\n}", "if (a) {\n  if (b) {\n  }\n}"],
  ["it is in a comment", "if (a) {\n  // |\n}", "if (a) {\n  // }\n}"],
  ["it is in a string", 'a("|}")', 'a("}}")'],
])("a closing bracket is added where %s", (_, before, after) => {
  expect(type("}", before)).toBe(after);
});

test.each([
  ["return", { label: "return" }, false],
  ["ret", { label: "return" }, true],
  ["up", { label: "up", apply: "up()" }, true],
  ["tre", { label: "trouble" }, false],
])("after %s, Enter takes %o: %s", (word, completion, expected) => {
  expect(finishes(completion, word)).toBe(expected);
});
