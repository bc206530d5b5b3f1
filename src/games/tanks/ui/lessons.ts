import type { TankSetup } from "../model/setup.ts";
import { tanksText } from "../text/index.ts";
import type { Sprite } from "../view/art.ts";

type Lesson = readonly [picture: Sprite, words: string];

/** Level 1 has none, as it teaches the controls. */
const BY_LEVEL: Readonly<Record<number, [Sprite, keyof typeof tanksText.lessons]>> = {
  2: ["basic-carrier-right", "carrier"],
  3: ["power-right", "power"],
  4: ["eagle", "ownGoal"],
  5: ["armoured-right", "armoured"],
  9: ["harbour-brick", "crates"],
  13: ["ice", "ice"],
  17: ["oil", "oil"],
  18: ["foundry-water", "lava"],
};

/** What a level of the campaign has to teach, if anything. */
export function lessonOf({ level, mode, difficulty }: TankSetup): Lesson | undefined {
  const lesson = mode ? undefined : BY_LEVEL[level];
  if (!lesson) return undefined;
  const [picture, topic] = lesson;
  // On easy a player's shell cannot hurt the eagle.
  return difficulty === "easy" && topic === "ownGoal"
    ? undefined
    : [picture, tanksText.lessons[topic]];
}
