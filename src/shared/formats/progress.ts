/** The best that has been done on one level at one difficulty, alone or by a team of one size. */

import * as v from "valibot";
import { baseSetupEntries, MAX_PLAYERS } from "../round.ts";
import type { Fields, Format } from "./format.ts";
import { between, gameIdSchema, integer, scoreSchema, text } from "./schemas.ts";

const { level, difficulty, mode } = baseSetupEntries;

const statsSchema = v.record(text(24), between(0, Number.MAX_SAFE_INTEGER));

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
  /** The game's own figures, by name: the lowest and highest of any win, and sums over all rounds. */
  lowest: v.optional(statsSchema),
  highest: v.optional(statsSchema),
  totals: v.optional(statsSchema),
});

export type Progress = v.InferOutput<typeof progressSchema>;
export type LevelKey = Pick<Progress, "game" | "mode" | "difficulty" | "level" | "team">;

/** Version 1 had a field for each game's own figures. */
function groupStats({ seconds, steps, deaths, ...fields }: Fields): Fields {
  const group = (name: string, stats: Fields) => {
    const present = Object.entries(stats).filter(([, value]) => value !== undefined);
    return present.length > 0 && { [name]: Object.fromEntries(present) };
  };
  return { ...fields, ...group("lowest", { seconds, steps }), ...group("totals", { deaths }) };
}

export const PROGRESS: Format<Progress> = {
  name: "progress",
  migrations: [groupStats],
  schema: progressSchema,
};

export function progressId({ game, mode = "", difficulty, level, team }: LevelKey): string {
  return [game, mode, difficulty, level, ...(team ? [team] : [])].join("/");
}

export function findProgress(
  progress: readonly Progress[],
  levelKey: LevelKey,
): Progress | undefined {
  const key = progressId(levelKey);
  return progress.find((record) => progressId(record) === key);
}
