import type { GameLabels } from "../../../../shared/text/game-labels.ts";

export const labels: GameLabels = {
  title: "Bot Arena",
  pitch: "Program a tank and watch it fight.",
  modes: {
    usual: { name: "Lessons" },
    match: { name: "Match", restart: "Rematch" },
    drive: { name: "Drive", restart: "Rematch" },
  },
  levels: { one: (level) => `Lesson ${level}`, all: "Lessons", next: "Next lesson" },
};
