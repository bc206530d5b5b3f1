/** Indents wrapped lines past their start, so that blocks stay readable on a phone. */

import { countColumn, EditorState } from "@codemirror/state";
import { Decoration, EditorView, MatchDecorator, ViewPlugin } from "@codemirror/view";

/** In characters. Deeper than this, little room would be left for the code. */
const DEEPEST = 12;
const TAB_SIZE = 2;

export function hangingIndentStyle(line: string): string {
  const indent = countColumn(line, TAB_SIZE, Math.max(line.search(/\S/), 0));
  return `--hang: ${Math.min(indent + TAB_SIZE, DEEPEST)}ch`;
}

const indents = new MatchDecorator({
  regexp: /^[ \t]*\S/g,
  decorate(add, from, _to, [start]) {
    add(from, from, Decoration.line({ attributes: { style: hangingIndentStyle(start) } }));
  },
});

export const hangingIndent = [
  EditorView.lineWrapping,
  EditorState.tabSize.of(TAB_SIZE),
  ViewPlugin.define(
    (view) => ({
      lines: indents.createDeco(view),
      update({ view, docChanged, viewportChanged }) {
        if (docChanged || viewportChanged) this.lines = indents.createDeco(view);
      },
    }),
    { decorations: ({ lines }) => lines },
  ),
];
