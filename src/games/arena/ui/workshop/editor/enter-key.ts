/** Enter takes a suggestion only to finish a word. After a whole word it starts a new line. */

import {
  type Completion,
  closeCompletion,
  selectedCompletion,
  selectedCompletionIndex,
} from "@codemirror/autocomplete";
import { Prec } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";

/** Suggestions match fuzzily, but only a prefix match completes the word. */
export function finishes({ label, apply }: Completion, word: string): boolean {
  if (label === word) return apply !== undefined;
  return label.toLowerCase().startsWith(word.toLowerCase());
}

/** Always returns false, so that Enter reaches the suggestions if they are still open. */
function dismissSuggestions(view: EditorView): boolean {
  const { state } = view;
  const { head } = state.selection.main;
  const word = state.sliceDoc(state.wordAt(head)?.from ?? head, head);
  const selected = selectedCompletion(state);
  const wasChosen = selectedCompletionIndex(state) !== 0;
  if (selected && !wasChosen && !finishes(selected, word)) closeCompletion(view);
  return false;
}

/** It must come before `autocompletion`, whose keys have the same precedence. */
export const enterKey = Prec.highest(keymap.of([{ key: "Enter", run: dismissSuggestions }]));
