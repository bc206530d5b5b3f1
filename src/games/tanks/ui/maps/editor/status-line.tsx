/** Says what the brush does or, when something is wrong with the map, what that is. */

import "./status-line.css";
import { useRef } from "preact/hooks";
import { usesTouch } from "../../../../../main/input/device.ts";
import { useObservable } from "../../../../../ui/hooks/use-observable.ts";
import { Button } from "../../../../../ui/parts/button.tsx";
import type { Editor } from "../../../editor/editor.ts";
import type { Diagnostic } from "../../../model/editing/diagnostics.ts";
import type { Brush } from "../../../model/editing/stroke.ts";
import { subcellOf } from "../../../model/editing/subcells.ts";
import { mapMakerText } from "../../../text/index.ts";
import { brushText, describeDiagnostic } from "../../../text/map-editing.ts";

interface StatusProps {
  editor: Editor;
  diagnostics: readonly Diagnostic[];
  /** Opens the enemy mix settings. */
  onMix(): void;
}

function brushToFix({ about }: Diagnostic): Brush | undefined {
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

export function StatusLine({ editor, diagnostics, onMix }: StatusProps) {
  const words = mapMakerText.editor;
  const { brush, pans } = useObservable(editor.tools);
  const { biome } = useObservable(editor.draft);
  const presses = useRef(0);
  const [diagnostic] = diagnostics;
  const isUntouched = useObservable(usesTouch) && editor.history.value.past.length === 0;
  const hint = isUntouched && brush === "brick" ? words.firstTouch : brushText(brush, biome);
  const { name, note } = pans ? words.pan : hint;

  /** Selects the brush that fixes it. Each press scrolls to its next cell. */
  function goToProblem(to: Diagnostic): void {
    const fix = brushToFix(to);
    const cell = to.cells[presses.current++ % to.cells.length];
    if (fix) editor.choose({ brush: fix, shape: "pencil" });
    if (cell) editor.view.reveal(subcellOf(cell));
    if (to.about.code === "mix-total") onMix();
  }

  return (
    <div class="editor-status" role="status">
      {diagnostic ? (
        <Button
          look={diagnostic.stopsPlay ? "fault" : "doubt"}
          icon="warning"
          onPress={() => goToProblem(diagnostic)}
        >
          <span>{describeDiagnostic(diagnostic, biome)}</span>
          {diagnostics.length > 1 && (
            <strong>{words.more({ count: diagnostics.length - 1 })}</strong>
          )}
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
