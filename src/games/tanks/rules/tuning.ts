/** Every balance number of Tank Battle. Times are seconds, and speeds are cells a second. */

import type { Difficulty } from "../../../shared/round.ts";
import type { Tuning } from "../model/setup.ts";

/** The factors multiply every enemy's speed and rate of fire. */
const BY_DIFFICULTY = {
  easy: { lives: 5, enemySpeedFactor: 0.75, enemyFireFactor: 0.5 },
  normal: { lives: 3, enemySpeedFactor: 1, enemyFireFactor: 1 },
  hard: { lives: 2, enemySpeedFactor: 1.2, enemyFireFactor: 1.4 },
};

/** For fit-to-map.ts. */
export const OTHER_MAPS = {
  usualSide: 13,
  fewestOnField: 2,
  /** After the listed carriers, one enemy in this many. */
  carrierEvery: 7,
  /** A map with a longer side than this gets the `far` limits. */
  longestNear: 20,
  /** A distant enemy is sped up to cross the map within this time. */
  longestMarch: 16,
  far: {
    /** Cells. A player's bullet falls here, and an enemy this far from every target marches. */
    horizon: 14,
    /** Cells that an enemy's bullet flies: half a screen, so that none is fired from out of sight. */
    enemyRange: 8,
    /** The least speed of a marching enemy. */
    march: 5,
  },
};

/** For fit-to-party.ts. By the number of players: how many times the level's enemies come. */
export const ENEMY_MULTIPLES: Readonly<Record<number, number>> = { 3: 1.5, 4: 2 };

export function tuningFor(difficulty: Difficulty): Tuning {
  return {
    ...BY_DIFFICULTY[difficulty],
    tiers: [
      { speed: 2.8, bulletSpeed: 7, bullets: 1, survivesHit: false },
      { speed: 3.2, bulletSpeed: 9, bullets: 1, survivesHit: false },
      { speed: 3.4, bulletSpeed: 11, bullets: 2, survivesHit: false },
      { speed: 3.6, bulletSpeed: 12, bullets: 2, survivesHit: true },
    ],
    enemies: {
      basic: { speed: 1.4, bulletSpeed: 6, hits: 1, points: 100 },
      fast: { speed: 3.4, bulletSpeed: 6, hits: 1, points: 200 },
      power: { speed: 2.2, bulletSpeed: 9, hits: 1, points: 300 },
      armoured: { speed: 1.8, bulletSpeed: 6, hits: 4, points: 400 },
    },
    appearing: 1.3,
    spawnShield: 4,
    /** From a player's death until the next tank starts to appear. */
    respawn: 0.6,
    /** Between a player's shots. */
    reload: 0.2,
    stun: 1.5,
    /** From the deciding shot to the result. */
    ending: 2.2,
    /** Cells a second lost each second by a tank that slides. */
    iceFriction: 4,
    ricochetChance: 1 / 3,
    spawning: {
      onField: 4,
      extraPerPartner: 2,
      interval: 2.28,
      lessPerLevel: 0.048,
      lessPerPartner: 0.72,
      shortest: 0.5,
    },
    mind: {
      roam: 6,
      chase: 6,
      eagle: 3,
      /** Comes off the first two phases for each level after the first, down to `shortest`. */
      lessPerLevel: 0.12,
      shortest: 3,
      /** A blocked enemy stands this long before it tries again. */
      hesitation: 0.2,
      /** An enemy that has got nowhere for this long looks for a way out. */
      patience: 1.5,
      /** Its least speed after twice that, so that it gets through a gap before traffic closes it. */
      hurry: 2.4,
      /** The chance that a roaming enemy turns, each half cell. */
      wanderChance: 0.06,
      fireEvery: 1.5,
      /** From a target coming into line until the shot. */
      aim: 0.4,
      /** The least time since its last shot before an enemy fires at brick in its way. */
      digEvery: 0.9,
      /** Cells. A target that is further off is hidden by brick. */
      sightThroughBrick: 3,
    },
    bonuses: {
      /** Which enemies carry one, in order of arrival. */
      carriers: [4, 11, 18],
      lasts: 10,
      /** The warning before a bonus, a shield or a freeze runs out. */
      blinks: 2,
      points: 500,
      helmet: 8,
      clock: 8,
      shovel: 20,
      shovelBlinks: 4,
    },
  };
}
