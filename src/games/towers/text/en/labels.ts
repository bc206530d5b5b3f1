import type { GameLabels } from "../../../../shared/text/game-labels.ts";

export const labels: GameLabels = {
  title: "Tower Defense",
  pitch: "Stop the clockwork army.",
  modes: { usual: { name: "Campaign" }, endless: { name: "Endless" } },
};
