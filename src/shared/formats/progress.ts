/** The best that has been done on one level at one difficulty. */

import * as v from "valibot";
import { baseSetupEntries } from "../round.ts";
import type { Format } from "./format.ts";
import { gameIdSchema, scoreSchema } from "./replay.ts";
import { between, text } from "./schemas.ts";

const { level, difficulty, mode } = baseSetupEntries;

const progressSchema = v.object({
  game: gameIdSchema,
  mode,
  difficulty,
  level,
  won: v.boolean(),
  score: scoreSchema,
  medals: v.pipe(v.array(text(24)), v.maxLength(16)),
  /** In games that keep them: the best winning time, and all the deaths so far. */
  seconds: v.optional(between(0, Number.MAX_SAFE_INTEGER)),
  deaths: v.optional(scoreSchema),
  /** The fewest in a win, in modes that count them. */
  steps: v.optional(scoreSchema),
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
    seconds: best(Math.min, earlier.seconds, later.seconds),
    steps: best(Math.min, earlier.steps, later.steps),
    deaths: best(Math.max, earlier.deaths, later.deaths),
  };
}

function best(choose: (a: number, b: number) => number, a?: number, b?: number) {
  return a === undefined || b === undefined ? (a ?? b) : choose(a, b);
}
