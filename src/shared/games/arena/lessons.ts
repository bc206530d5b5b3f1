/** The lessons: each is a level, and the built-in bots that the pupil meets in it. */

import type { RivalId } from "./bot-library.ts";
import { type ArenaLevel, matchLevel } from "./level.ts";

export interface Lesson extends Pick<ArenaLevel, "ticks" | "goal" | "starts" | "par"> {
  rivals: readonly RivalId[];
  hasPowerUp?: boolean;
}

export const LESSONS: readonly Lesson[] = [
  {
    ticks: 100,
    par: 45,
    goal: { kind: "course", zones: [{ x: 97, y: 0, width: 3, height: 120 }] },
    starts: [{ x: 50, y: 58, facing: "up" }],
    rivals: [],
  },
];

export function lessonLevel(lesson: number): ArenaLevel {
  const { rivals: _rivals, ...level } = LESSONS[lesson - 1] ?? { rivals: [] };
  return { ...matchLevel(), hasPowerUp: false, ...level, lesson };
}
