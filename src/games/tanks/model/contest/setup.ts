/** Everything that decides a match of versus or teams besides its seed and its actions. */

import * as v from "valibot";
import { between, integer } from "../../../../shared/formats/schemas.ts";
import { baseSetupEntries, MAX_PLAYERS } from "../../../../shared/round.ts";
import { arenaSchema } from "../level-schema.ts";
import { period, seconds, TOP_TIER, tuningSchema } from "../setup.ts";
import { CONTESTS, eagleCountOf } from "./modes.ts";

export const CONTEST_BONUSES = ["star", "helmet", "tank", "shovel"] as const;
export type ContestBonus = (typeof CONTEST_BONUSES)[number];

const few = integer(1, 9);
const loadout = v.object({ hits: few, tier: integer(1, TOP_TIER), respawn: seconds });

/** rules/contest/tuning.ts gives each number's meaning and unit. */
const contestTuningSchema = v.object({
  ...v.pick(tuningSchema, [
    "tiers",
    "appearing",
    "spawnShield",
    "reload",
    "stun",
    "iceFriction",
    "ricochetChance",
  ]).entries,
  wins: few,
  draws: few,
  countdown: period,
  verdict: period,
  limit: period,
  recovery: seconds,
  loadout,
  outnumbered: loadout,
  walls: v.object({ first: period, last: period, warning: seconds }),
  eagle: v.object({ hits: few, recovery: seconds }),
  mortar: v.object({ speed: between(0, 30), flight: period, reload: period }),
  bonuses: v.object({
    kinds: v.pipe(v.array(v.picklist(CONTEST_BONUSES)), v.minLength(1), v.maxLength(16)),
    every: between(1, 600),
    lasts: between(0, 60),
    blinks: seconds,
    helmet: seconds,
    shovel: seconds,
    topTier: integer(1, TOP_TIER),
    mostHits: few,
  }),
});

export const contestSetupSchema = v.pipe(
  v.object({
    ...baseSetupEntries,
    mode: v.picklist(CONTESTS),
    players: integer(2, MAX_PLAYERS),
    map: arenaSchema,
    tuning: contestTuningSchema,
  }),
  v.forward(
    v.check(({ map, mode }) => map.eagles.length === eagleCountOf(mode)),
    ["map"],
  ),
);

export type ContestSetup = v.InferOutput<typeof contestSetupSchema>;
export type ContestTuning = ContestSetup["tuning"];
