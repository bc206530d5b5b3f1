/** Drawing without a pointer: the arrows move a cursor, which paints while Space or Enter is held. */

import type { Editor } from "../../../editor/editor.ts";
import { paintsQuarters } from "../../../model/editing/brushes.ts";
import { nearestInside, type QuarterPosition } from "../../../model/editing/quarter-positions.ts";

const STEPS: Readonly<Record<string, QuarterPosition>> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};
const PAINTS = [" ", "Enter"];
const ERASES = ["Delete", "Backspace"];
/** Cells, with Shift. */
const LEAP = 8;

export function cursorKeys(editor: Editor) {
  const { view } = editor;

  function moveCursor([across, down]: QuarterPosition, cells: number): QuarterPosition {
    const [x, y] = editor.cursor.value ?? view.middleQuarter();
    const step = cells * (paintsQuarters(editor.tools.value.brush) ? 1 : 2);
    const position = nearestInside(editor.draft.value, [x + across * step, y + down * step]);
    editor.point(position);
    view.reveal(position);
    return position;
  }

  return {
    onKeyDown(event: KeyboardEvent) {
      const { key } = event;
      const step = STEPS[key];
      if (event.altKey || event.metaKey) return;
      if (step) editor.extend(moveCursor(step, event.shiftKey ? LEAP : 1));
      else if (key === "Escape") editor.cancel();
      else if (![...PAINTS, ...ERASES].includes(key)) return;
      else if (!event.repeat) editor.begin(moveCursor([0, 0], 0), ERASES.includes(key));
      event.preventDefault();
    },
    onKeyUp({ key }: KeyboardEvent) {
      if ([...PAINTS, ...ERASES].includes(key)) editor.finish();
    },
    onBlur: () => editor.finish(),
  };
}
