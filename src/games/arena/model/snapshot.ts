/** The snapshot's format, for views and bots: entities, HUD, sounds and result. */

import { entityTable, type Positioned } from "../../../shared/entity-table.ts";
import type { Outcome } from "../../../shared/round.ts";

/** Entity lengths are fixed-point, in 1/UNIT of a unit. One-shot positions are in whole units. */
export const UNIT = 1024;

/** Entity order: all tanks by number, dead or alive; shells; the power-up, if on the field. */
export const EntityType = { tank: 0, shell: 1, powerUp: 2 } as const;

/** A shell that has hit something or left the map is listed as dead for that one tick. */
export const Status = { alive: 0, dead: 1, disqualified: 2 } as const;

/** A shell is a point, and hits only the inside of a tank: along an edge it passes by. */
export interface ArenaEntity extends Positioned {
  type: number;
  status: number;
  /** The number of the tank, or of the one that fired the shell. */
  tank: number;
  /** An index into DIRECTION_NAMES. */
  facing: number;
  /**
   * Displacement in the latest tick, 0 for a tank that has just spawned. A dead shell flew at full
   * speed, so it landed before the tick's end.
   */
  movedX: number;
  movedY: number;
  /** Ticks of double damage: left to a tank, or given by the power-up. 1 for a doubled shell. */
  power: number;
  /** The remaining fields are for tanks only. A gear above 1 means nitro. */
  gear: number;
  health: number;
  armed: number;
  stamina: number;
  immortal: number;
  kills: number;
  deaths: number;
}

export const ARENA_ENTITIES = entityTable<ArenaEntity>([
  "id",
  "x",
  "y",
  "type",
  "status",
  "tank",
  "facing",
  "movedX",
  "movedY",
  "power",
  "gear",
  "health",
  "armed",
  "stamina",
  "immortal",
  "kills",
  "deaths",
]);

/** Actions besides the four directions. Of several directions the last counts. */
export const FIRE = "fire";
export const NITRO = "nitro";
export const DISQUALIFY = "disqualify";

export interface Standing {
  tank: number;
  /** From 1. Tanks that tie share a place. */
  place: number;
  kills: number;
  deaths: number;
  isDisqualified: boolean;
}

export interface Gauges {
  health: number;
  armed: number;
  stamina: number;
}

export interface ArenaHud {
  ticksLeft: number;
  /** The best first. */
  standings: Standing[];
  /** How many of the goal's zones or kills the first tank has. */
  progress: number;
  /** For each tank that is driven by hand. */
  gauges: Gauges[];
  /** Set as soon as a lesson is decided, a moment before it ends. */
  outcome: Outcome | null;
}

export interface ArenaDetails {
  standings: Standing[];
  progress: number;
  /** When it was decided. */
  tick: number;
}

/**
 * Each has the number of its tank as `player`, and the middle of that tank as its position, except
 * that "hit", "deflect" (off an immortal tank) and "miss" (into a wall) are where the shell ended.
 * Those three and "destroy" have a `moment`.
 * "dry" is fire with too little `armed`, and "bump" is meeting a wall or a tank at speed.
 */
export const ONE_SHOTS = [
  "spawn",
  "fire",
  "power-fire",
  "dry",
  "nitro",
  "skid",
  "bump",
  "hit",
  "deflect",
  "miss",
  "destroy",
  "power-appear",
  "power-take",
  "checkpoint",
  "disqualify",
  "countdown",
  "won",
  "lost",
] as const;
/** "motors" while any tank is moving. */
export const SUSTAINED = ["motors"] as const;
export const MUSIC = ["menu", "match", "final"] as const;

export interface ArenaSounds {
  oneShot: (typeof ONE_SHOTS)[number];
  sustained: (typeof SUSTAINED)[number];
  music: (typeof MUSIC)[number];
}
