import type { GameLabels } from "../../../../shared/text/game-labels.ts";

export const labels: GameLabels = {
  title: "Muncher",
  pitch: "Raid the garden. Mind the keepers.",
  modes: {
    usual: { name: "Maze" },
    orchard: { name: "Orchard", restart: "New game" },
    daily: { name: "Daily" },
    hunt: { name: "Hunt" },
  },
  stats: { steps: (count) => `Best ${count} steps` },
};
