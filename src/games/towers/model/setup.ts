/** Everything that decides a round of Tower Defense besides its seed and its actions. */

import * as v from "valibot";
import { integer, scoreSchema } from "../../../shared/formats/schemas.ts";
import { baseSetupEntries } from "../../../shared/round.ts";
import { checkpointSchema, HEARTS } from "./checkpoint.ts";
import { refusalOfGround } from "./ground.ts";
import { levelSchema } from "./level.ts";
import { PERKS } from "./perks.ts";
import { findTier, tuningSchema } from "./tuning/tuning.ts";

/** Carried over from the previous level. */
export const carrySchema = v.object({
  hearts: integer(1, HEARTS),
  score: scoreSchema,
  /** Every earlier level of the act was won in this run, each from its first wave. */
  isWhole: v.optional(v.literal(true)),
});

const shapeSchema = v.object({
  ...baseSetupEntries,
  map: levelSchema,
  tuning: tuningSchema,
  carry: carrySchema,
  /** The ranks of the perks, for display only: the tuning already has their effects. */
  perks: v.optional(v.pipe(v.string(), v.maxLength(PERKS.length), v.digits())),
  /** Set in a retry from a wave. */
  checkpoint: v.nullish(checkpointSchema),
});

export type TowerSetup = v.InferOutput<typeof shapeSchema>;

export const setupSchema = v.pipe(
  shapeSchema,
  v.forward(v.check(hasEveryEnemy), ["tuning", "enemies"]),
  v.forward(v.check(fitsCheckpoint), ["checkpoint"]),
);

function hasEveryEnemy({ map, tuning }: TowerSetup): boolean {
  return map.waves.flat().every(({ kind }) => tuning.enemies[kind]);
}

function fitsCheckpoint({ map, tuning, players, checkpoint }: TowerSetup): boolean {
  if (!checkpoint) return true;
  const { wave, towers, cleared, ledger } = checkpoint;
  return (
    wave <= map.waves.length &&
    ledger.accounts.length === players &&
    new Set(towers.map(({ cell }) => cell)).size === towers.length &&
    towers.every((tower) => findTier(tuning, tower) && !refusalOfGround(map, tower.cell, cleared))
  );
}
