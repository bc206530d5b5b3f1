/** What can be seen and heard of Tank Battle: its entities, HUD, sounds and result. */

import { entityTable, type Positioned } from "../../../shared/entity-table.ts";
import type { Outcome } from "../../../shared/round.ts";
import type { EnemyKind } from "./level.ts";

export const BONUS_KINDS = [
  "helmet",
  "clock",
  "shovel",
  "star",
  "grenade",
  "tank",
  "pistol",
] as const;
export type BonusKind = (typeof BONUS_KINDS)[number];

export const TIMED_BONUSES = ["clock", "shovel"] as const;

/** A sight is steered by a player who is out of a bout of versus. */
export const EntityType = { player: 0, enemy: 1, bullet: 2, bonus: 3, sight: 4 } as const;

export const Flag = {
  appearing: 1,
  moving: 2,
  shielded: 4,
  stunned: 8,
  frozen: 16,
  carrier: 32,
  /** A shield, a freeze or a bonus is about to run out. */
  expiring: 64,
  /** A sight whose mortar is being loaded. */
  reloading: 128,
  /** A sight on which a shell is about to land. */
  incoming: 256,
} as const;

/** The player index of an enemy tank or bullet. */
export const NO_PLAYER = -1;

export interface TankEntity extends Positioned {
  type: number;
  /** A player's tier, or an index into ENEMY_KINDS or BONUS_KINDS. */
  variant: number;
  /** A Direction for a tank; for a bullet, eighths of a turn clockwise from up. */
  facing: number;
  flags: number;
  /** Whose tank or bullet it is. */
  player: number;
  /** How many hits an enemy, or a tank in a contest, has taken. */
  damage: number;
}

export const TANK_ENTITIES = entityTable<TankEntity>([
  "id",
  "x",
  "y",
  "type",
  "variant",
  "facing",
  "flags",
  "player",
  "damage",
]);

interface PlayerHud {
  /** Counts the tank in play. */
  lives: number;
  tier: number;
  /** Includes what was carried in. */
  score: number;
  canBorrow: boolean;
}

export interface EagleStatus {
  eagleStands: boolean;
  /** A player's bullet destroyed it. */
  isOwnGoal: boolean;
}

export interface TankHud extends EagleStatus {
  /** On the field and still to come. */
  enemiesLeft: number;
  players: PlayerHud[];
  /** The latest bonus to be picked up. */
  pickup: { kind: BonusKind; tick: number } | null;
  /** Whole seconds left of the bonuses that act on the whole field. */
  timers: Record<(typeof TIMED_BONUSES)[number], number>;
  fortExpiring: boolean;
  /** Set as soon as the round is decided, a moment before it ends. */
  outcome: Outcome | null;
}

export interface Tally {
  kills: Record<EnemyKind, number>;
  killPoints: number;
  bonuses: number;
  bonusPoints: number;
}

export interface TankDetails extends EagleStatus {
  players: Tally[];
}

export const ONE_SHOTS = [
  "start",
  "fire",
  "enemy-fire",
  "brick",
  "steel",
  "edge",
  "cancel",
  "ricochet",
  "armour",
  "deflect",
  "stun",
  "enemy-destroyed",
  "player-destroyed",
  "eagle-destroyed",
  "eagle-alarm",
  "enemy-appears",
  "player-appears",
  "bonus-appears",
  ...BONUS_KINDS,
  "borrow",
  "won",
  "lost",
  "count",
  "bout-over",
  "wall-alarm",
  "wall-lands",
  "eagle-hit",
  "mortar-fire",
  "mortar-lands",
] as const;
export const SUSTAINED = ["engine-idle", "engine-drive", "slide", "ticking"] as const;
export const MUSIC = ["battle", "battle-tense", "battle-final", "versus"] as const;

export interface TankSounds {
  oneShot: (typeof ONE_SHOTS)[number];
  sustained: (typeof SUSTAINED)[number];
  music: (typeof MUSIC)[number];
}
