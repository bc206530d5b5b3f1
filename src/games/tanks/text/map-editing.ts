/** The map editor's words that depend on the map's biome. */

import { describeProblem } from "../../../shared/text/problem-messages.ts";
import type { Diagnostic } from "../model/editing/diagnostics.ts";
import type { Brush } from "../model/editing/stroke.ts";
import type { Biome } from "../model/level.ts";
import { mapMakerText, tankRulesText } from "./index.ts";

export function describeDiagnostic({ about }: Diagnostic, biome: Biome): string {
  return describeProblem(mapMakerText.diagnostics, about, { biome });
}

/** Some biomes draw a tile as something else. */
export function brushText(brush: Brush, biome: Biome): { name: string; note: string } {
  const { tiles } = tankRulesText;
  const { brushes, crateBrushes } = mapMakerText.editor;
  const local = {
    ...(biome === "harbour" && { brick: tiles.crates, trees: tiles.nets, ...crateBrushes }),
    ...(biome === "foundry" && { water: tiles.lava, ice: tiles.oil, trees: tiles.steam }),
  };
  return { ...tiles, ...brushes, ...local }[brush];
}
