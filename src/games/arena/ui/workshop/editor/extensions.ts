/** How CodeMirror looks and behaves here. Tab is left to move the focus, as everywhere else. */

import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  startCompletion,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascriptLanguage, localCompletionSource } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
} from "@codemirror/view";
import { workshopText } from "../../../text/index.ts";
import { typeOverCloser } from "./closing-brackets.ts";
import { completeApi } from "./completion.ts";
import { enterKey } from "./enter-key.ts";
import { hangingIndent } from "./hanging-indent.ts";
import { highlighter } from "./highlighter.ts";
import { keepCursorInView } from "./keep-cursor-in-view.ts";
import { typeText } from "./typing.ts";

const STRAIGHT: Readonly<Record<string, string>> = { "‘": "'", "’": "'", "“": '"', "”": '"' };

/** Some on-screen keyboards curl quotes whatever a field asks of them. */
const straightQuotes = EditorView.inputHandler.of((view, _from, _to, typed) => {
  const straight = typed.length === 1 && STRAIGHT[typed];
  if (straight) typeText(view, straight);
  return Boolean(straight);
});

const closingBrackets = EditorView.inputHandler.of((view, from, to, typed) => {
  const isAtCursor = !view.composing && from === to && to === view.state.selection.main.head;
  if (!isAtCursor || !typeOverCloser(view.state, typed)) return false;
  typeText(view, typed);
  return true;
});

/** What CodeMirror itself tells a screen reader. */
function phrases(): Extension {
  const { completions, controlCharacter, selectionDeleted } = workshopText.editor.announced;
  return EditorState.phrases.of({
    Completions: completions,
    "Control character": controlCharacter,
    "Selection deleted": selectionDeleted,
  });
}

const baseExtensions = (): Extension => [
  javascriptLanguage,
  syntaxHighlighting(highlighter),
  lineNumbers(),
  // Reveals bidirectional overrides, with which shared code could mislead its reader.
  highlightSpecialChars(),
  hangingIndent,
  EditorView.darkTheme.of(true),
  EditorView.contentAttributes.of({ "aria-label": workshopText.editor.code }),
  phrases(),
];

export const readOnlyExtensions = (): Extension => [
  baseExtensions(),
  EditorState.readOnly.of(true),
  EditorView.editable.of(false),
  EditorView.contentAttributes.of({ tabindex: "0" }),
];

export const editingExtensions = (): Extension => [
  baseExtensions(),
  history(),
  straightQuotes,
  closeBrackets(),
  closingBrackets,
  bracketMatching(),
  indentOnInput(),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  enterKey,
  autocompletion({ icons: false, override: [completeApi, localCompletionSource] }),
  // Suggestions stay inside the editor, and so clear of the on-screen keyboard.
  tooltips({ position: "absolute", tooltipSpace: (view) => view.dom.getBoundingClientRect() }),
  keepCursorInView,
  keymap.of([
    { key: "Tab", run: acceptCompletion },
    // Ctrl+Space switches the input method on a Chinese computer.
    { key: "Ctrl-i", run: startCompletion },
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
  ]),
];
