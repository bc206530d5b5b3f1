import { EditorState, type Extension } from "@codemirror/state";
import { MAX_SOURCE_BYTES } from "../../../../../shared/round.ts";

/** Refuses a whole edit that would take the code over the limit. One that shortens it may pass. */
export function sizeLimit(onRefused: (bytes: number) => void): Extension {
  return EditorState.transactionFilter.of((edit) => {
    if (!edit.docChanged) return edit;
    const bytes = new TextEncoder().encode(edit.newDoc.toString()).length;
    if (bytes <= MAX_SOURCE_BYTES || edit.newDoc.length < edit.startState.doc.length) return edit;
    onRefused(bytes);
    return [];
  });
}
