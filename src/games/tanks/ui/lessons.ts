import type { TankSetup } from "../model/setup.ts";
import { tanksText } from "../text/index.ts";
import type { Sprite } from "../view/art.ts";

const { lessons } = tanksText;

type Lesson = readonly [picture: Sprite, words: string];

/** Level 1 has none, as it teaches the controls. */
const BY_LEVEL: Readonly<Record<number, Lesson>> = {
  2: ["basic-carrier-right", lessons.carrier],
  3: ["power-right", lessons.power],
  4: ["eagle", lessons.ownGoal],
  5: ["armoured-right", lessons.armoured],
  9: ["harbour-brick", lessons.crates],
  13: ["ice", lessons.ice],
  17: ["oil", lessons.oil],
  18: ["foundry-water", lessons.lava],
};

/** What a level of the campaign has to teach, if anything. */
export function lessonOf({ level, mode, difficulty }: TankSetup): Lesson | undefined {
  const lesson = mode ? undefined : BY_LEVEL[level];
  // On easy a player's shell cannot hurt the eagle.
  return difficulty === "easy" && lesson?.[1] === lessons.ownGoal ? undefined : lesson;
}
