/** Edits that buttons make. */

import { insertBracket } from "@codemirror/autocomplete";
import { isolateHistory } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";
import { clamp } from "../../../../../shared/numbers.ts";

/** As if on a keyboard: brackets pair up, lines indent, and suggestions follow. */
export function typeText(view: EditorView, text: string): void {
  const { state } = view;
  const typed = { userEvent: "input.type", scrollIntoView: true };
  view.dispatch(insertBracket(state, text) ?? state.update(state.replaceSelection(text), typed));
}

/** It is one step of its own to undo. */
export function replaceAll(view: EditorView, text: string): void {
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert: text },
    annotations: isolateHistory.of("full"),
  });
}

export function goToLine(view: EditorView, line: number): void {
  const { doc } = view.state;
  const anchor = doc.line(clamp(line, 1, doc.lines)).to;
  view.dispatch({ selection: { anchor }, scrollIntoView: true });
  view.focus();
}
