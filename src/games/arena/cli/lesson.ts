/** Bot Arena's demo: a lesson's own solution, run in the sandbox against the lesson's rivals. */

import type { Replay } from "../../../shared/formats/replay.ts";
import type { Difficulty } from "../../../shared/round.ts";
import { lessonSource, rivalSource } from "../model/bot-library.ts";
import { LESSONS, lessonLevel } from "../model/lessons.ts";
import { playOnce } from "./bots/play-match.ts";
import { arenaCliText } from "./text.ts";

export async function playLesson(
  lesson: number,
  seed: number,
  difficulty: Difficulty,
): Promise<Replay> {
  const pupil = { name: arenaCliText.pupil, source: lessonSource(lesson, "solution") };
  const rivals = (LESSONS[lesson - 1]?.rivals ?? []).map((name) => ({
    name,
    identity: name,
    source: rivalSource(name),
  }));
  const entrants = [pupil, ...rivals].map((bot) => ({ ...bot, file: bot.name }));
  return (await playOnce({ entrants, map: lessonLevel(lesson), seed, difficulty })).replay;
}
