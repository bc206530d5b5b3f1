/** Warnings about a map that is still playable. */

import { findCutOff } from "../model/editing/diagnostics.ts";
import type { Cell } from "../model/level.ts";
import type { MapReading } from "../model/map/read-draft.ts";
import { mapMakerText } from "../text/index.ts";

/** An entry of `warnings` in the JSON. Scripts rely on these names. */
export interface MapWarning {
  code: string;
  message: string;
  cells: Cell[];
}

const words = mapMakerText.importing;

export function mapWarnings({ draft, level, warnings }: MapReading): MapWarning[] {
  const cutOff = draft && level.ok ? findCutOff(draft) : [];
  return [
    ...warnings.map((warning) => ({
      code: warning.code,
      message: words.fileWarning(warning),
      cells: "column" in warning ? [[warning.column, warning.row] satisfies Cell] : [],
    })),
    ...cutOff.map((diagnostic) => ({
      code: diagnostic.about.code,
      message: words.cutOff(diagnostic),
      cells: diagnostic.cells,
    })),
  ];
}
