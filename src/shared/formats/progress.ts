/** The best that has been done on one level at one difficulty, alone or by a team of one size. */

import * as v from "valibot";
import { baseSetupEntries, ENDLESS, MAX_PLAYERS } from "../round.ts";
import { addOptionalFields, type Format } from "./format.ts";
import { gameIdSchema, scoreSchema } from "./replay.ts";
import { between, integer, text } from "./schemas.ts";

const { level, difficulty, mode } = baseSetupEntries;

const progressSchema = v.object({
  game: gameIdSchema,
  mode,
  difficulty,
  level,
  /** How many people played together. A record of one person has none. */
  team: v.optional(integer(2, MAX_PLAYERS)),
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
export type Challenge = Pick<Progress, "game" | "mode" | "difficulty" | "level" | "team">;

export const PROGRESS: Format<Progress> = {
  name: "progress",
  migrations: [addOptionalFields],
  schema: progressSchema,
};

export function challengeKey({ game, mode = "", difficulty, level, team }: Challenge): string {
  return [game, mode, difficulty, level, ...(team ? [team] : [])].join("/");
}

export function findProgress(
  progress: readonly Progress[],
  challenge: Challenge,
): Progress | undefined {
  const key = challengeKey(challenge);
  return progress.find((record) => challengeKey(record) === key);
}

/** Only a win's score is a best, except in the mode that cannot be won. */
export function scoreCounts({ won, mode }: Pick<Progress, "won" | "mode">): boolean {
  return won || mode === ENDLESS;
}

/** Keeps the best of both, in whichever order they come, so two tabs cannot undo each other. */
export function mergeProgress(earlier: Progress | undefined, later: Progress): Progress {
  if (!earlier) return later;
  const counted = [earlier, later].filter(scoreCounts);
  const scored = counted.length > 0 ? counted : [earlier, later];
  return {
    ...later,
    won: earlier.won || later.won,
    score: Math.max(...scored.map(({ score }) => score)),
    medals: [...new Set([...earlier.medals, ...later.medals])],
    seconds: best(Math.min, earlier.seconds, later.seconds),
    steps: best(Math.min, earlier.steps, later.steps),
    deaths: best(Math.max, earlier.deaths, later.deaths),
  };
}

function best(choose: (a: number, b: number) => number, a?: number, b?: number) {
  return a === undefined || b === undefined ? (a ?? b) : choose(a, b);
}
