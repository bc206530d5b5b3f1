/** What a tower's figures may be, in cells, seconds and coins. The bounds limit the work per tick. */

import * as v from "valibot";
import { between, integer } from "../../../../shared/formats/schemas.ts";
import type { TowerKind } from "../kinds.ts";
import { amount, fraction } from "./units.ts";

/** A lance's "arc" is a beam. */
export const ATTACKS = {
  normal: "bullet",
  sniper: "bullet",
  gun: "bullet",
  frost: "pulse",
  mortar: "shell",
  coil: "arc",
  beacon: "none",
} as const satisfies Record<TowerKind, string>;

/** Cells a second. */
export const FASTEST_SHOT = 24;

const lasting = between(0, 6);

const effectEntries = {
  /** Multiplies its damage to aircraft, and to shields. */
  againstAir: v.optional(between(1, 10)),
  againstShields: v.optional(between(1, 10)),
  ignoresArmour: v.optional(v.boolean()),
  /** The armour that each hit takes off for good. */
  crack: v.optional(amount),
  /** The fraction of its target's full health that a hit adds. */
  slay: v.optional(fraction),
  /** Damage a second, in four hits that armour blunts. Whatever burns cannot be healed. */
  burn: v.optional(v.object({ damage: amount, seconds: lasting })),
  /** The fraction of speed lost. While chilled, an enemy takes `brittle` more damage. */
  chill: v.optional(
    v.object({ slow: between(0, 0.8), seconds: lasting, brittle: v.optional(fraction) }),
  ),
  /** Seconds for which an enemy stands still. */
  freeze: v.optional(between(0, 2)),
  /** How many enemies one bullet hits. */
  pierce: v.optional(integer(1, 8)),
  /** A shell's blast radius, and the fire that it leaves there, in damage a second. */
  splash: v.optional(between(0, 2)),
  fire: v.optional(v.object({ damage: amount, seconds: between(0, 4) })),
  /** An arc jumps on to enemies within `reach`, and keeps `keep` of its damage each time. */
  chain: v.optional(v.object({ jumps: integer(0, 12), reach: between(0, 2), keep: fraction })),
  /** An arc that stays on one enemy grows to `times` its damage over `seconds`. */
  ramp: v.optional(v.object({ times: between(1, 20), seconds: between(0.1, 10) })),
  /**
   * It shows what is hidden within its range. Towers there gain these fractions of their rate and
   * range, and kills there pay `toll` more. Only the best in reach counts.
   */
  aura: v.optional(
    v.object({ rate: fraction, range: v.optional(between(0, 0.2)), toll: v.optional(fraction) }),
  ),
};

interface WeaponLimits {
  /** Shots a second. */
  rate: number;
  /** Cells. */
  range: number;
  /** Cells a second. */
  slowestBullet: number;
  volley?: number;
}

/**
 * The work per tick grows with the area searched and the bullets in flight. A tower may have a high
 * rate or a long range, not both, and unaided at most seven shots in flight.
 */
const WEAPON_LIMITS: Record<TowerKind, WeaponLimits> = {
  normal: { rate: 3, range: 4, slowestBullet: 4, volley: 3 },
  sniper: { rate: 1, range: 6, slowestBullet: 4 },
  gun: { rate: 20, range: 3, slowestBullet: 16 },
  frost: { rate: 2, range: 3, slowestBullet: 4 },
  mortar: { rate: 1, range: 6, slowestBullet: 4 },
  coil: { rate: 5, range: 4, slowestBullet: 4 },
  beacon: { rate: 1, range: 4, slowestBullet: 4 },
};

function towerSchema(kind: TowerKind) {
  const { rate, range, slowestBullet, volley = 1 } = WEAPON_LIMITS[kind];
  const tier = v.object({
    /** What it costs to reach from the tier below. */
    price: amount,
    damage: amount,
    range: between(0.5, range),
    /** Shots a second. */
    rate: between(0.05, rate),
    /** How many enemies it fires at in one shot. */
    volley: v.optional(integer(1, volley)),
    ...effectEntries,
  });
  return v.object({
    /** For a tower that fires bullets or shells. */
    bulletSpeed: v.optional(between(slowestBullet, FASTEST_SHOT)),
    tiers: v.strictTuple([tier, tier, tier]),
    branches: v.optional(v.strictTuple([tier, tier])),
  });
}

/** Only the kinds that can be built in this round. */
export const towersSchema = v.partial(
  v.object({
    normal: towerSchema("normal"),
    sniper: towerSchema("sniper"),
    gun: towerSchema("gun"),
    frost: towerSchema("frost"),
    mortar: towerSchema("mortar"),
    coil: towerSchema("coil"),
    beacon: towerSchema("beacon"),
  }),
);

export type TowerTuning = v.InferOutput<ReturnType<typeof towerSchema>>;
export type Tier = TowerTuning["tiers"][0];
