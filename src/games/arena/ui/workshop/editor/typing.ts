import { insertBracket } from "@codemirror/autocomplete";
import { isolateHistory } from "@codemirror/commands";
import type { Annotation, EditorState, Transaction } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { clamp } from "../../../../../shared/numbers.ts";
import { typeOverCloser } from "./closing-brackets.ts";

/** As if on a keyboard: brackets pair up, lines indent, and suggestions follow. */
export function typing(state: EditorState, text: string): Transaction {
  const typed = { userEvent: "input.type", scrollIntoView: true };
  const edit = typeOverCloser(state, text) ?? state.replaceSelection(text);
  return insertBracket(state, text) ?? state.update(edit, typed);
}

export function typeText(view: EditorView, text: string): void {
  view.dispatch(typing(view.state, text));
}

/** Undone as one separate step. */
export function replaceAll(
  view: EditorView,
  text: string,
  marks: Annotation<unknown>[] = [],
): void {
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert: text },
    annotations: [isolateHistory.of("full"), ...marks],
  });
}

export function goToLine(view: EditorView, line: number): void {
  const { doc } = view.state;
  const anchor = doc.line(clamp(line, 1, doc.lines)).to;
  view.dispatch({ selection: { anchor }, scrollIntoView: true });
  view.focus();
}
