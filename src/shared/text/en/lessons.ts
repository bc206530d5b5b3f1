/** Bot Arena's lessons and built-in bots. */

import type { RivalId } from "../../games/arena/bot-library.ts";

export interface LessonWords {
  name: string;
  /** One sentence. */
  goal: string;
  /** Paragraphs, in which `code` stands between backticks, and examples. */
  teaching: readonly (string | { code: string })[];
  hint: string;
}

const lessons: readonly LessonWords[] = [
  {
    name: "Drive to the edge",
    goal: "Drive to the right edge of the arena.",
    teaching: [
      "Your code runs five times a second, and each run is a tick. `this` is your tank.",
      { code: "this.up();" },
      "That faces up and drives one unit. There are also `left`, `right` and `down`.",
    ],
    hint: "One line is enough: `this.right();`",
  },
];

const rivals: Record<RivalId, { name: string; note: string }> = {
  dummy: { name: "Dummy", note: "Does nothing at all." },
  dice: { name: "Dice", note: "Picks a direction by chance, and always fires." },
  sentry: { name: "Sentry", note: "Stands still, and fires at what comes into line." },
  hunter: { name: "Hunter", note: "Lines up with its enemy, and fires." },
  magpie: { name: "Magpie", note: "Races for the power-up, and then hunts." },
  dodger: { name: "Dodger", note: "Steps out of the way of shells." },
  ace: { name: "Ace", note: "Dodges, aims ahead, and wastes nothing." },
};

export const lessonText = { lessons, rivals };
