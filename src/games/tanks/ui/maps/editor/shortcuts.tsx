import { useEffect } from "preact/hooks";
import { usesTouch } from "../../../../../main/input/device.ts";
import { useObservable } from "../../../../../ui/hooks/use-observable.ts";
import type { Editor } from "../../../editor/editor.ts";
import { mapMakerText } from "../../../text/index.ts";
import { PALETTE } from "./palette.tsx";
import { cycleMirror } from "./toolbar.tsx";

const ZOOM_STEP = 1.5;

/** Uses the typed character, or the physical key on a non-Latin layout. */
function nameOf({ key, code }: KeyboardEvent): string {
  if (code.startsWith("Bracket") && !/^[ -~]$/.test(key)) return code.endsWith("Left") ? "[" : "]";
  return (/^[ -~]$/.test(key) ? key : code.replace(/^Key/, "")).toLowerCase();
}

export function useShortcuts(editor: Editor): void {
  useEffect(() => {
    function stepBrush(step: number): void {
      const next = PALETTE.indexOf(editor.tools.value.brush) + step;
      editor.choose({ brush: PALETTE.at(next % PALETTE.length) });
    }
    const plain: Record<string, () => void> = {
      "[": () => stepBrush(-1),
      "]": () => stepBrush(1),
      d: () => editor.choose({ shape: "pencil" }),
      b: () => editor.choose({ shape: "box" }),
      f: () => editor.choose({ shape: "fill" }),
      e: () => editor.choose({ brush: "erase" }),
      m: () => cycleMirror(editor),
      "+": () => editor.view.zoomBy(ZOOM_STEP),
      "=": () => editor.view.zoomBy(ZOOM_STEP),
      "-": () => editor.view.zoomBy(1 / ZOOM_STEP),
      "0": () => editor.view.showAll(),
    };
    function onKey(event: KeyboardEvent): void {
      if (document.querySelector("dialog[open]")) return;
      const commands: typeof plain = {
        z: () => (event.shiftKey ? editor.redo() : editor.undo()),
        y: () => editor.redo(),
      };
      const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
      const action = (isCommand ? commands : plain)[nameOf(event)];
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [editor]);
}

export function KeyList() {
  if (useObservable(usesTouch)) return null;
  return (
    <dl class="editor-help">
      {Object.values(mapMakerText.editor.keys).flatMap(({ keys, action }) => [
        <dt key={keys}>{keys}</dt>,
        <dd key={action}>{action}</dd>,
      ])}
    </dl>
  );
}
