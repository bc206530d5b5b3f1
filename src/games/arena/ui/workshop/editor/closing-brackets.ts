/**
 * Types over auto-inserted closing brackets. CodeMirror does so only while the cursor stays on the
 * same line, so a multi-line block typed in full would be closed twice.
 */

import { syntaxTree } from "@codemirror/language";
import type { EditorState, TransactionSpec } from "@codemirror/state";

const OPENERS: Readonly<Record<string, string>> = { ")": "(", "]": "[", "}": "{" };

/** Brackets in strings and comments are not nodes, and so are not counted. */
function hasUnclosed(state: EditorState, closer: string): boolean {
  let open = 0;
  syntaxTree(state).iterate({
    enter({ name }) {
      if (name === OPENERS[closer]) open++;
      if (name === closer) open--;
    },
  });
  return open > 0;
}

/** Steps over the same bracket if only blank space lies before it, and none is left unclosed. */
export function typeOverCloser(state: EditorState, typed: string): TransactionSpec | null {
  const { empty, head } = state.selection.main;
  if (!empty || !Object.hasOwn(OPENERS, typed)) return null;
  const tree = syntaxTree(state);
  const closer = head + state.sliceDoc(head).search(/\S|$/);
  const node = tree.resolveInner(closer, 1);
  if (node.name !== typed || node.from !== closer) return null;
  if (tree.resolveInner(head, -1).name === "LineComment" || hasUnclosed(state, typed)) return null;

  // On a blank line the bracket keeps its own indentation.
  const line = state.doc.lineAt(head);
  const isBlank = !/\S/.test(line.text);
  const gap = isBlank
    ? { from: line.from, to: state.doc.lineAt(closer).from }
    : { from: head, to: closer };
  return { changes: gap, selection: { anchor: closer + 1 - (gap.to - gap.from) } };
}
