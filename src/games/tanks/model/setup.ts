/**
 * Everything that decides a round of Tank Battle besides its seed and its actions. A replay carries
 * all of it, so the bounds here are what keeps a crafted one from hanging the rules.
 */

import * as v from "valibot";
import { between, integer, scoreSchema } from "../../../shared/formats/schemas.ts";
import { baseSetupEntries } from "../../../shared/round.ts";
import { FRIENDLY_FIRE } from "../info.ts";
import { MAX_ENEMIES } from "./level.ts";
import { levelSchema, perEnemyKind } from "./level-schema.ts";

export const TOP_TIER = 4;
export const MAX_LIVES = 99;

export const seconds = between(0, 600);
export const period = between(0.5, 600);
const driveSpeed = between(0.5, 8);
const bulletSpeed = between(2, 30);
const chance = between(0, 1);
const points = integer(0, 100_000);

/** Enemies test for collisions pairwise, so a tick's cost is quadratic in their number. */
const CROWD = { onField: 8, extraPerPartner: 4 };
/** Bounds the search for a bonus's position, whose radius is speed times lifetime. */
const BONUS_SEARCH = { speed: 5, seconds: 15 };

const tier = v.object({
  speed: between(0.5, BONUS_SEARCH.speed),
  bulletSpeed,
  bullets: integer(1, 8),
  survivesHit: v.boolean(),
});

/** rules/tuning.ts gives each number's meaning and unit. */
export const tuningSchema = v.object({
  tiers: v.strictTuple([tier, tier, tier, tier]),
  enemies: perEnemyKind(v.object({ speed: driveSpeed, bulletSpeed, hits: integer(1, 99), points })),
  lives: integer(1, MAX_LIVES),
  enemySpeedFactor: between(0.25, 2),
  enemyFireFactor: between(0.1, 4),
  appearing: seconds,
  spawnShield: seconds,
  respawn: seconds,
  reload: seconds,
  stun: seconds,
  ending: seconds,
  iceFriction: between(1, 100),
  ricochetChance: chance,
  spawning: v.object({
    onField: integer(1, CROWD.onField),
    extraPerPartner: integer(0, CROWD.extraPerPartner),
    interval: seconds,
    lessPerLevel: seconds,
    lessPerPartner: seconds,
    shortest: seconds,
    /** Only for three and four. */
    multiple: v.optional(between(1, 4)),
  }),
  mind: v.object({
    roam: period,
    chase: period,
    eagle: period,
    lessPerLevel: seconds,
    shortest: period,
    hesitation: seconds,
    patience: seconds,
    hurry: driveSpeed,
    wanderChance: chance,
    fireEvery: period,
    aim: seconds,
    digEvery: seconds,
    sightThroughBrick: between(0, 128),
  }),
  bonuses: v.object({
    carriers: v.pipe(v.array(integer(1, MAX_ENEMIES)), v.maxLength(MAX_ENEMIES)),
    lasts: between(0, BONUS_SEARCH.seconds),
    blinks: seconds,
    points,
    helmet: seconds,
    clock: seconds,
    shovel: seconds,
    shovelBlinks: seconds,
  }),
  /** Only on a large map. */
  far: v.optional(
    v.object({ horizon: between(4, 128), enemyRange: between(4, 128), march: driveSpeed }),
  ),
});

/** What each player brings from the level before. */
export const carrySchema = v.array(
  v.object({ lives: integer(1, MAX_LIVES), tier: integer(1, TOP_TIER), score: scoreSchema }),
);

export const setupSchema = v.pipe(
  v.object({
    ...baseSetupEntries,
    map: levelSchema,
    tuning: tuningSchema,
    friendlyFire: v.picklist(FRIENDLY_FIRE),
    playersHurtEagle: v.boolean(),
    carry: carrySchema,
  }),
  v.forward(
    v.check(({ carry, players }) => carry.length === players),
    ["carry"],
  ),
);

export type TankSetup = v.InferOutput<typeof setupSchema>;
export type Tuning = TankSetup["tuning"];
export type Carry = TankSetup["carry"];
