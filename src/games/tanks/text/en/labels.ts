import type { GameLabels } from "../../../../shared/text/game-labels.ts";

export const labels: GameLabels = {
  title: "Tank Battle",
  pitch: "Twenty tanks are after your eagle.",
  modes: {
    usual: { name: "Campaign" },
    versus: { name: "Versus" },
    teams: { name: "Teams" },
    custom: { name: "Own map" },
  },
};
