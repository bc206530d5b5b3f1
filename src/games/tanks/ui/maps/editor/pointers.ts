/** Turns fingers, a pen and the mouse into strokes and movements of the view. */

import { playInterfaceSound } from "../../../../../main/audio/interface-sounds.ts";
import type { Point } from "../../../../../shared/geometry.ts";
import type { Editor } from "../../../editor/editor.ts";
import { Gestures, type Intent } from "../../../editor/gestures.ts";

const [MIDDLE_BUTTON, RIGHT_BUTTON, PEN_ERASER] = [1, 2, 5];
/** Pixels of scrolling that double the zoom. A touchpad's pinch comes as a wheel with Ctrl. */
const DOUBLING = { wheel: 300, pinch: 80 };
const LINE_PIXELS = 33;

function pointOf(event: MouseEvent): Point {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

export function pointerHandlers(editor: Editor) {
  const { view } = editor;
  const gestures = new Gestures({
    begin: (point, erases) => editor.begin(view.subcellAt(point), erases),
    extend: (point) => editor.extend(view.subcellAt(point)),
    finish() {
      if (editor.draft.value !== editor.history.value.present) playInterfaceSound("tap");
      editor.finish();
    },
    cancel: () => editor.cancel(),
    drag: (from, to, scale) => view.drag(from, to, scale),
  });

  function intentOf({ button }: PointerEvent): Intent {
    if (button === RIGHT_BUTTON || button === PEN_ERASER) return "erase";
    return button === MIDDLE_BUTTON || editor.tools.value.pans ? "pan" : "draw";
  }

  function hover(event: MouseEvent & { pointerType?: string }): void {
    editor.point(event.pointerType === "touch" ? null : view.subcellAt(pointOf(event)));
  }

  return {
    onPointerDown(event: PointerEvent) {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      gestures.press(event.pointerId, pointOf(event), intentOf(event));
      hover(event);
    },
    onPointerMove(event: PointerEvent) {
      gestures.move(event.pointerId, pointOf(event));
      hover(event);
    },
    onPointerUp: (event: PointerEvent) => gestures.lift(event.pointerId),
    onPointerCancel: (event: PointerEvent) => gestures.lose(event.pointerId),
    onPointerLeave: () => editor.point(null),
    // Even with `touch-action: none`, Chromium swallows the tap that follows a quick stroke.
    onTouchStart: (event: Event) => event.preventDefault(),
    onContextMenu: (event: Event) => event.preventDefault(),
    onWheel(event: WheelEvent) {
      event.preventDefault();
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
      const [across, down] = [event.deltaX * unit, event.deltaY * unit];
      const at = pointOf(event);
      // Only a touchpad scrolls sideways, and there scrolling means moving.
      if (across !== 0 || event.shiftKey) view.drag(at, { x: at.x - across, y: at.y - down });
      else view.drag(at, at, 2 ** (-down / DOUBLING[event.ctrlKey ? "pinch" : "wheel"]));
      hover(event);
    },
  };
}
