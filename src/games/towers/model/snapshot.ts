/** What can be seen and heard of Tower Defense: its entities, HUD, sounds and result. */

import { entityTable, type Positioned } from "../../../shared/entity-table.ts";
import type { Outcome } from "../../../shared/round.ts";
import type { Refusal, Targeting } from "./commands.ts";
import type { EnemyKind, TowerKind } from "./level.ts";

/** Entities' positions, headings and health are in thousandths. One-shots' positions are in cells. */
export const FULL = 1000;

/** Towers come first, then enemies in their order of arrival, then bullets. */
export const EntityType = { tower: 0, enemy: 1, bullet: 2 } as const;

export interface TowerEntity extends Positioned {
  type: number;
  /** An index into ENEMY_KINDS or, for towers and their bullets, TOWER_KINDS. */
  variant: number;
  /** Of a tower or its bullet, from 1. */
  tier: number;
  /** The player who built a tower, or the tower that fired a bullet. */
  builder: number;
  /** The way that it aims, walks or flies: a vector of length FULL. */
  headingX: number;
  headingY: number;
  /** The fraction of an enemy's health that is left. */
  health: number;
}

export const TOWER_ENTITIES = entityTable<TowerEntity>([
  "id",
  "x",
  "y",
  "type",
  "variant",
  "tier",
  "builder",
  "headingX",
  "headingY",
  "health",
]);

export interface TowerInfo {
  cell: number;
  kind: TowerKind;
  tier: number;
  builder: number;
  targeting: Targeting;
  /** What selling it would pay. */
  refund: number;
}

export interface NextWave {
  enemies: { kind: EnemyKind; count: number }[];
  /** False while the wave before it is still arriving. */
  isReady: boolean;
  /** Seconds until it starts by itself, or null if there is no countdown. */
  seconds: number | null;
  /** Coins paid for calling it now. */
  bonus: number;
}

export interface TowerHud {
  money: number;
  hearts: number;
  /** Includes the score carried over. */
  score: number;
  /** For each player: their share of this level's score, and the coins that they have spent. */
  players: { share: number; spent: number }[];
  /** How many waves have started. */
  wave: number;
  next: NextWave | null;
  /** On the road, and still to arrive in this wave. */
  enemiesLeft: number;
  isPlanning: boolean;
  towers: TowerInfo[];
  /** The latest action that was refused. */
  refusal: { reason: Refusal; player: number; tick: number } | null;
  /** Set as soon as the round is decided, a moment before it ends. */
  outcome: Outcome | null;
}

export interface TowerDetails {
  kills: Record<EnemyKind, number>;
  waves: number;
  hearts: number;
  points: { kills: number; early: number; hearts: number; run: number };
}

/**
 * Shots have their tower's id as their value, and "hit" and "armour" their enemy's. "kill",
 * "boss-down", "sell" and "early" have the money paid.
 */
export const ONE_SHOTS = [
  "build",
  "upgrade",
  "sell",
  "retarget",
  "refuse",
  "wave",
  "boss",
  "early",
  "cannon",
  "sniper",
  "gun",
  "hit",
  "armour",
  "kill",
  "boss-down",
  "leak",
  "won",
  "lost",
] as const;
export const SUSTAINED = ["march", "rotor"] as const;
export const MUSIC = ["menu", "waves", "boss-wave"] as const;

export interface TowerSounds {
  oneShot: (typeof ONE_SHOTS)[number];
  sustained: (typeof SUSTAINED)[number];
  music: (typeof MUSIC)[number];
}
