/** The best that has been done on one level at one difficulty. */

import * as v from "valibot";
import { baseSetupEntries } from "../round.ts";
import type { Format } from "./format.ts";
import { gameIdSchema, scoreSchema } from "./replay.ts";
import { text } from "./schemas.ts";

const { level, difficulty, mode } = baseSetupEntries;

const progressSchema = v.object({
  game: gameIdSchema,
  mode,
  difficulty,
  level,
  won: v.boolean(),
  score: scoreSchema,
  medals: v.pipe(v.array(text(24)), v.maxLength(16)),
});

export type Progress = v.InferOutput<typeof progressSchema>;
export type Challenge = Pick<Progress, "game" | "mode" | "difficulty" | "level">;

export const PROGRESS: Format<Progress> = {
  name: "progress",
  migrations: [],
  schema: progressSchema,
};

export function challengeKey({ game, mode = "", difficulty, level }: Challenge): string {
  return [game, mode, difficulty, level].join("/");
}

/** Keeps the best of both, in whichever order they come, so two tabs cannot undo each other. */
export function mergeProgress(earlier: Progress | undefined, later: Progress): Progress {
  if (!earlier) return later;
  return {
    ...later,
    won: earlier.won || later.won,
    score: Math.max(earlier.score, later.score),
    medals: [...new Set([...earlier.medals, ...later.medals])],
  };
}
