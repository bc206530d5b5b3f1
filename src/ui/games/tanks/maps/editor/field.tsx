/** The map itself: one canvas at the art's size, which CSS moves and enlarges. */

import "./field.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { toScreen } from "../../../../../main/maps/camera.ts";
import { DraftCanvas } from "../../../../../main/maps/draft-canvas.ts";
import type { Editor } from "../../../../../main/maps/editor.ts";
import { CELL_PIXELS, type TankAtlas } from "../../../../../main/views/tanks/art.ts";
import type { Remark } from "../../../../../shared/games/tanks/editing/review.ts";
import { mapMakerText } from "../../../../../shared/text/catalogue.ts";
import { useObservable } from "../../../../hooks/use-observable.ts";
import { useSize } from "../../../../hooks/use-size.ts";
import { cursorKeys } from "./cursor-keys.ts";
import { Guides } from "./guides.tsx";
import { pointerHandlers } from "./pointers.ts";

interface FieldProps {
  editor: Editor;
  atlas: TankAtlas;
  remarks: readonly Remark[];
}

export function Field({ editor, atlas, remarks }: FieldProps) {
  const field = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const picture = useMemo(() => new DraftCanvas(atlas), [atlas]);
  const handlers = useMemo(() => ({ ...pointerHandlers(editor), ...cursorKeys(editor) }), [editor]);
  const draft = useObservable(editor.draft);
  const { pans } = useObservable(editor.tools);
  const screen = useSize(field);
  const { view } = editor;
  useObservable(view.chosen);
  if (screen) view.screen = screen;
  useLayoutEffect(() => void (canvas.current && picture.show(canvas.current, draft)), [draft]);
  useLayoutEffect(() => field.current?.focus(), []);

  const { camera, framing } = view;
  const { x, y } = toScreen(framing, camera, { x: 0, y: 0 });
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
      <Guides editor={editor} remarks={remarks} origin={{ x, y }} zoom={camera.zoom} />
    </div>
  );
}
