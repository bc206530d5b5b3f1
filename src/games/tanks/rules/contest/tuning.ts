/** Every balance number of versus and teams. Times are seconds, and speeds are cells a second. */

import type { ContestMode } from "../../model/contest/modes.ts";
import type { ContestTuning } from "../../model/contest/setup.ts";
import { tuningFor } from "../tuning.ts";

/**
 * The loadout of one against two, found by self-play. The usual one is too strong on the teams arenas
 * that are listed by their number.
 */
const OUTNUMBERED = { hits: 3, tier: 3, respawn: 2.5 };
const OUTNUMBERED_BY_ARENA: Readonly<Record<number, ContestTuning["outnumbered"]>> = {
  /** Slapshot. */
  4: { hits: 2, tier: 3, respawn: 3 },
  /** Back to Back. */
  7: { hits: 2, tier: 2, respawn: 1.25 },
  /** Ice Road. */
  8: { hits: 2, tier: 3, respawn: 3 },
};

export function contestTuning(mode: ContestMode, level: number): ContestTuning {
  const { tiers, reload, iceFriction, ricochetChance } = tuningFor("normal");
  const isVersus = mode === "versus";
  return {
    tiers,
    reload,
    iceFriction,
    ricochetChance,
    /** Of a tank that comes back in teams. */
    appearing: 1,
    spawnShield: 1.5,
    /** From a mortar's shell. */
    stun: 1,
    /** Bouts that win the match. */
    wins: isVersus ? 3 : 2,
    /** This many drawn bouts in a row end the match. */
    draws: 3,
    countdown: 3,
    /** From the deciding moment to the next countdown, or to the result. */
    verdict: 2.5,
    /** Of a fight. With the countdown and the verdict, a bout is under 90 s. */
    limit: 84,
    /** The shield of a tank that survives a hit. */
    recovery: 1,
    /** What a player starts with, and the wait for another tank in teams. */
    loadout: { hits: isVersus ? 2 : 1, tier: 1, respawn: 2.5 },
    /** The same for one against two. */
    outnumbered: (isVersus ? undefined : OUTNUMBERED_BY_ARENA[level]) ?? OUTNUMBERED,
    /** When the first and last rings land. In teams, the forts fall at the first. */
    walls: { first: isVersus ? 25 : 55, last: 73, warning: 3 },
    /** `recovery` is its shield after each hit, which gives a defender time to arrive. */
    eagle: { hits: 3, recovery: 2.5 },
    /** For a player who is out: the sight's speed, and the shell's. */
    mortar: { speed: 5, flight: 1, reload: 5 },
    bonuses: {
      kinds: ["star", "star", "helmet", "tank", ...(isVersus ? [] : (["shovel"] as const))],
      every: 9,
      lasts: 9,
      blinks: 2,
      helmet: 5,
      shovel: 10,
      /** Stars stop short of the tier that survives a hit, since the tank bonus gives that. */
      topTier: 3,
      mostHits: 3,
    },
  };
}
