import type { GameLabels } from "../shared/text/game-labels.ts";

const LABELS = import.meta.glob<GameLabels>("../games/*/text/index.ts", {
  eager: true,
  import: "labels",
});

/** A stored round may be of a game that this version lacks. */
export function labelsOf(game: string): GameLabels {
  return LABELS[`../games/${game}/text/index.ts`] ?? { title: game, pitch: "", modes: {} };
}
