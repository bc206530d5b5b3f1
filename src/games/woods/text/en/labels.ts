import { appText } from "../../../../shared/text/en/app.ts";
import type { GameLabels } from "../../../../shared/text/game-labels.ts";

export const labels: GameLabels = {
  title: "Out of the Woods",
  pitch: "Run, jump and find the way home.",
  modes: { usual: { name: "Campaign" } },
  checkpoint: { at: (time) => `Lantern ${time}`, restart: "Restart at the lantern" },
  stats: {
    seconds: (seconds) => `Best ${appText.exactDuration(seconds)}`,
    deaths: (count) => (count === 1 ? "1 death" : `${count} deaths`),
  },
};
