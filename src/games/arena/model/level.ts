/** The field of a match or a lesson, and what must be done on it. Lengths are in units. */

import * as v from "valibot";
import { DIRECTION_NAMES } from "../../../shared/actions.ts";
import { between, integer } from "../../../shared/formats/schemas.ts";

/** A tank and the power-up are squares of this side, placed by their top left corner. */
export const TANK_SIZE = 5;
export const MIN_TANKS = 2;
export const MAX_TANKS = 10;
export const MATCH_TICKS = 900;
export const MAX_MATCH_TICKS = 100_000;

const side = integer(60, 400);
const offset = between(0, 400);

const zoneSchema = v.object({ x: offset, y: offset, width: offset, height: offset });
const startSchema = v.object({ x: offset, y: offset, facing: v.picklist(DIRECTION_NAMES) });

/** What the first tank must do. */
const goalSchema = v.variant("kind", [
  /** Be ranked first, alone, when time is up. */
  v.object({ kind: v.literal("lead") }),
  /** Be alive, and never have died, when time is up. */
  v.object({ kind: v.literal("survive") }),
  /** Touch each zone, in order. */
  v.object({
    kind: v.literal("course"),
    zones: v.pipe(v.array(zoneSchema), v.minLength(1), v.maxLength(9)),
  }),
  /** A powered kill is one made by a shell of double damage. */
  v.object({ kind: v.picklist(["kills", "powered-kills"]), count: integer(1, 99) }),
]);

export const levelSchema = v.object({
  /** From 1, or 0 for a match. */
  lesson: integer(0, 99),
  width: side,
  height: side,
  ticks: integer(1, MAX_MATCH_TICKS),
  goal: goalSchema,
  /** Where the first tanks begin. The rest, and every respawn, use the spawn points. */
  starts: v.pipe(v.array(startSchema), v.maxLength(MAX_TANKS)),
  hasPowerUp: v.boolean(),
  /** For the "swift" medal: the ticks to finish within, or the kills to make where time runs out. */
  par: integer(0, MAX_MATCH_TICKS),
});

export type ArenaLevel = v.InferOutput<typeof levelSchema>;
export type Goal = ArenaLevel["goal"];
export type Zone = v.InferOutput<typeof zoneSchema>;
export type Start = v.InferOutput<typeof startSchema>;

export function matchLevel(ticks = MATCH_TICKS): ArenaLevel {
  return {
    lesson: 0,
    width: 100,
    height: 120,
    ticks,
    goal: { kind: "lead" },
    starts: [],
    hasPowerUp: true,
    par: 0,
  };
}
