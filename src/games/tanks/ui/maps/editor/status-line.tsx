/** Says what the brush does or, when something is wrong with the map, what that is. */

import "./status-line.css";
import { useRef } from "preact/hooks";
import { usesTouch } from "../../../../../main/input/device.ts";
import { useObservable } from "../../../../../ui/hooks/use-observable.ts";
import { Button } from "../../../../../ui/parts/button.tsx";
import type { Editor } from "../../../editor/editor.ts";
import type { Remark } from "../../../model/editing/review.ts";
import { spotOf } from "../../../model/editing/spots.ts";
import type { Brush } from "../../../model/editing/stroke.ts";
import { mapMakerText } from "../../../text/index.ts";

const words = mapMakerText.editor;

interface StatusProps {
  editor: Editor;
  remarks: readonly Remark[];
  /** The enemy mix needs mending. */
  onMix(): void;
}

function remedyFor({ about }: Remark): Brush | undefined {
  switch (about.code) {
    case "player-spawn-count":
      return about.found < 2 ? "player" : "erase";
    case "eagle-count":
      return about.found < 1 ? "eagle" : "erase";
    case "enemy-spawn-missing":
      return "enemy";
    case "spawn-on-eagle":
      return "eagle";
    default:
      return undefined;
  }
}

export function StatusLine({ editor, remarks, onMix }: StatusProps) {
  const { brush, pans } = useObservable(editor.tools);
  const { biome } = useObservable(editor.draft);
  const presses = useRef(0);
  const [remark] = remarks;
  const isUntouched = useObservable(usesTouch) && editor.history.value.past.length === 0;
  const hint = isUntouched && brush === "brick" ? words.firstTouch : words.brush(brush, biome);
  const { name, note } = pans ? words.pan : hint;

  /** Hands over the brush that mends it, and goes to each of its cells in turn. */
  function attend(to: Remark): void {
    const remedy = remedyFor(to);
    const cell = to.cells[presses.current++ % to.cells.length];
    if (remedy) editor.choose({ brush: remedy, shape: "pencil" });
    if (cell) editor.view.reveal(spotOf(cell));
    if (to.about.code === "mix-total") onMix();
  }

  return (
    <div class="editor-status" role="status">
      {remark ? (
        <Button
          look={remark.stopsPlay ? "fault" : "doubt"}
          icon="warning"
          onPress={() => attend(remark)}
        >
          <span>{mapMakerText.remark(remark, biome)}</span>
          {remarks.length > 1 && <strong>{words.more(remarks.length - 1)}</strong>}
        </Button>
      ) : (
        <p>
          <strong>{name}</strong>
          <small>{note}</small>
        </p>
      )}
    </div>
  );
}
