/** Drawing without a pointer: the arrows move a cursor, which paints while Space or Enter is held. */

import type { Editor } from "../../../editor/editor.ts";
import { paintsQuarters } from "../../../model/editing/brushes.ts";
import { nearestInside, type Subcell } from "../../../model/editing/subcells.ts";

const STEPS: Readonly<Record<string, Subcell>> = {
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

  function moveCursor([across, down]: Subcell, cells: number): Subcell {
    const [x, y] = editor.cursor.value ?? view.middleSubcell();
    const step = cells * (paintsQuarters(editor.tools.value.brush) ? 1 : 2);
    const subcell = nearestInside(editor.draft.value, [x + across * step, y + down * step]);
    editor.point(subcell);
    view.reveal(subcell);
    return subcell;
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
