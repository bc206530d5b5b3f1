/** What can be seen and heard of Tower Defense: its entities, HUD, sounds and result. */

import { entityTable, type Positioned } from "../../../shared/entity-table.ts";
import type { Outcome } from "../../../shared/round.ts";
import type { Ledger } from "./checkpoint.ts";
import type { Refusal, Targeting } from "./commands.ts";
import type { Ability, Design, EnemyKind } from "./kinds.ts";

/** Entities' positions, headings and fractions are in thousandths. One-shots' positions are in cells. */
export const FULL = 1000;

/** Towers come first, then enemies in their order of arrival, then shots, then zones. */
export const EntityType = { tower: 0, enemy: 1, bullet: 2, shell: 3, zone: 4 } as const;

/** What lies on the ground for a while. A "barrage" marks where one is about to land. */
export const ZONE_KINDS = ["fire", "barrage", "barricade"] as const;
export type ZoneKind = (typeof ZONE_KINDS)[number];

/** The bits of an entity's `status`: first an enemy's, then a tower's. */
export const Status = {
  chilled: 1,
  brittle: 2,
  frozen: 4,
  burning: 8,
  hidden: 16,
  sprinting: 32,
  cracked: 64,
  jammed: 128,
  rallied: 256,
  boosted: 512,
} as const;

export interface TowerEntity extends Positioned {
  type: number;
  /** An index into ENEMY_KINDS, ZONE_KINDS or, for towers and their shots, TOWER_KINDS. */
  variant: number;
  /** Of a tower or its shot. */
  tier: number;
  branch: number;
  /** The player who built a tower or cast a zone. */
  builder: number;
  /** The way that it aims, walks or flies: a vector of length FULL. */
  headingX: number;
  headingY: number;
  /** The fractions of an enemy's health and shield that are left. */
  health: number;
  shield: number;
  /** In points: what those are fractions of, and the armour that has not been cracked. */
  fullHealth: number;
  fullShield: number;
  armour: number;
  status: number;
  /** The id of the enemy that a tower aims at, or 0. */
  target: number;
  /** The fraction of a shell's flight or a zone's time that has passed, or of a beam's full power. */
  progress: number;
  /** Of a zone. */
  radius: number;
}

export const TOWER_ENTITIES = entityTable<TowerEntity>([
  "id",
  "x",
  "y",
  "type",
  "variant",
  "tier",
  "branch",
  "builder",
  "headingX",
  "headingY",
  "health",
  "shield",
  "fullHealth",
  "fullShield",
  "armour",
  "status",
  "target",
  "progress",
  "radius",
]);

export interface TowerInfo extends Design {
  cell: number;
  builder: number;
  targeting: Targeting;
  /** With any beacon's help. */
  range: number;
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

export interface PlayerHud {
  /** Their share of this level's score, and the coins that they have spent. */
  share: number;
  spent: number;
  /** Whole seconds until each of their abilities is ready. */
  cooldowns: Record<Ability, number>;
}

export interface TowerHud {
  money: number;
  hearts: number;
  /** Includes the score carried over. */
  score: number;
  players: PlayerHud[];
  /** How many waves have started. A retry from a wave opens with those before it counted. */
  wave: number;
  /** False until Start is pressed. */
  hasStarted: boolean;
  next: NextWave | null;
  /** On the road, and still to arrive in this wave. */
  enemiesLeft: number;
  isPlanning: boolean;
  towers: TowerInfo[];
  /** The obstacles that are gone. */
  cleared: number[];
  /** The latest action that was refused. */
  refusal: { reason: Refusal; player: number; tick: number } | null;
  /** Set as soon as the round is decided, a moment before it ends. */
  outcome: Outcome | null;
}

export interface TowerDetails extends Pick<Ledger, "kills" | "barrages"> {
  waves: number;
  hearts: number;
  points: { kills: number; early: number; hearts: number; run: number };
  towers: (Ledger["reports"][number] & { isSold: boolean })[];
}

/** At the tower, with its id as their value. */
const SHOTS = ["cannon", "sniper", "gun", "flame", "frost", "mortar", "coil"] as const;

/** At the enemy or the point of impact, with the enemy's id as their value. */
const ON_ENEMIES = [
  "hit",
  "armour",
  "shield",
  "shield-down",
  "freeze",
  "sprint",
  "split",
  "heal",
  "reveal",
] as const;

/** With the coins as their value. */
const PAYMENTS = ["kill", "boss-down", "toll", "sell", "early"] as const;

export const ONE_SHOTS = [
  ...SHOTS,
  ...ON_ENEMIES,
  ...PAYMENTS,
  /** Follows "coil", at each enemy that the lightning reaches in turn, with the tower's id. */
  "arc",
  /** A shell lands, and a barrage does. Their value is the radius. */
  "blast",
  "barrage",
  /** At a tower that is stopped, with the id of the enemy that did it. */
  "jam",
  /** At the cell aimed at, with the radius. "incoming" is a barrage on its way. */
  "incoming",
  "barricade",
  "rally",
  /** For one player, with the index of the ability that they may use again. */
  "ready",
  "build",
  "upgrade",
  "specialise",
  "clear",
  "retarget",
  "refuse",
  "wave",
  /** The barriers change. */
  "switch",
  "boss",
  "leak",
  "won",
  "lost",
] as const;
export const SUSTAINED = ["march", "rotor", "beam"] as const;
export const MUSIC = ["menu", "waves", "boss-wave", "coast", "snow", "marsh", "foundry"] as const;

export interface TowerSounds {
  oneShot: (typeof ONE_SHOTS)[number];
  sustained: (typeof SUSTAINED)[number];
  music: (typeof MUSIC)[number];
}
