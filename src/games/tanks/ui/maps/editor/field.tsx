/** The map itself: one canvas at the art's size, which CSS moves and enlarges. */

import "./field.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useObservable } from "../../../../../ui/hooks/use-observable.ts";
import { useSize } from "../../../../../ui/hooks/use-size.ts";
import { toScreen } from "../../../editor/camera.ts";
import { DraftCanvas } from "../../../editor/draft-canvas.ts";
import type { Editor } from "../../../editor/editor.ts";
import type { Diagnostic } from "../../../model/editing/diagnostics.ts";
import { mapMakerText } from "../../../text/index.ts";
import type { TankAtlas } from "../../../view/art.ts";
import { CELL_PIXELS } from "../../../view/pixels.ts";
import { cursorKeys } from "./cursor-keys.ts";
import { Guides } from "./guides.tsx";
import { pointerHandlers } from "./pointers.ts";

interface FieldProps {
  editor: Editor;
  atlas: TankAtlas;
  diagnostics: readonly Diagnostic[];
}

export function Field({ editor, atlas, diagnostics }: FieldProps) {
  const field = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const handlers = useMemo(() => ({ ...pointerHandlers(editor), ...cursorKeys(editor) }), [editor]);
  useObservable(editor.draft);
  const { pans } = useObservable(editor.tools);
  const screen = useSize(field);
  const { view } = editor;
  useObservable(view.chosen);
  if (screen) view.screen = screen;
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const picture = new DraftCanvas(canvas.current, atlas, view);
    const unsubscribe = editor.draft.subscribe((draft) => picture.show(draft));
    picture.show(editor.draft.value);
    field.current?.focus();
    return () => {
      unsubscribe();
      picture.stop();
    };
  }, [editor]);

  const { camera, viewport } = view;
  const { x, y } = toScreen(viewport, camera, { x: 0, y: 0 });
  const scale = camera.zoom / CELL_PIXELS;
  return (
    <div
      ref={field}
      class={`map-field ${pans ? "pans" : ""}`}
      role="application"
      aria-label={mapMakerText.editor.field}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: It takes the arrow keys and Space.
      tabIndex={0}
      {...handlers}
    >
      <canvas
        ref={canvas}
        class={scale * devicePixelRatio < 1.5 ? "shrunk" : ""}
        style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
      />
      <Guides editor={editor} diagnostics={diagnostics} origin={{ x, y }} zoom={camera.zoom} />
      <small class="pad-hint outside">{mapMakerText.editor.padOutside}</small>
      <small class="pad-hint inside">{mapMakerText.editor.padInside}</small>
    </div>
  );
}
