/** An error bar or an on-screen keyboard shrinks the editor, and may cover the line being typed. */

import { EditorView, ViewPlugin } from "@codemirror/view";

const followResizes = ViewPlugin.define((view) => {
  const resizes = new ResizeObserver(() => {
    if (!view.hasFocus) return;
    view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head) });
  });
  resizes.observe(view.scrollDOM);
  return { destroy: () => resizes.disconnect() };
});

/** The line below the cursor shows too, where there is room for three. */
const margin = EditorView.scrollMargins.of(({ scrollDOM, defaultLineHeight }) =>
  scrollDOM.clientHeight >= 3 * defaultLineHeight ? { bottom: defaultLineHeight } : null,
);

export const keepCursorInView = [followResizes, margin];
