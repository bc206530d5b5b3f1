/**
 * What can be seen and heard of Muncher: its entities, food, HUD, sounds and result. Walls never
 * change, so they are in the setup's map. The snapshot's terrain holds what is left to eat.
 */

import { entityTable, type Positioned } from "../../../shared/entity-table.ts";
import type { Outcome } from "../../../shared/round.ts";

/** Positions are centres, in units from the field's top left. A cell is 16 px of 60 units each. */
export const CELL = 960;

export const Food = { none: 0, seed: 1, chilli: 2, orange: 3 } as const;

/** rules/maze/targets.ts has each one's targeting rule. */
export const KEEPERS = ["fox", "owl", "weasel", "toad"] as const;
export type KeeperKind = (typeof KEEPERS)[number];

/** The bonus fruit, maze by maze. After the last, they come round again. */
export const FRUITS = [
  "strawberry",
  "plum",
  "pear",
  "blueberries",
  "grapes",
  "melon",
  "cheese",
  "acorn",
] as const;

export function fruitOf(level: number): (typeof FRUITS)[number] {
  return FRUITS[(level - 1) % FRUITS.length] ?? FRUITS[0];
}

export const EntityType = { hero: 0, keeper: 1, fruit: 2 } as const;

export const Flag = {
  moving: 1,
  /** The Orchard's disc has its leading quarter cut away. Without this, it is whole. */
  mouthOpen: 2,
  /** A hero has been caught, `age` ticks ago. It is gone after CAUGHT_TICKS. */
  caught: 4,
  /** A hero who has just rejoined a partner cannot be caught. */
  shielded: 8,
  /** A chilli is active. */
  fiery: 16,
  /** A keeper runs from the chilli, and can be eaten. */
  fleeing: 32,
  /** A keeper has been eaten, and is harmless while it returns to the shed. */
  eaten: 64,
  waiting: 128,
  /** The chilli, the shield or the fruit is about to run out. */
  expiring: 256,
} as const;

export const CAUGHT_TICKS = 90;

/**
 * In a maze, entities move smoothly except when a tunnel wraps them. In the Orchard, the disc jumps
 * one cell every 15 ticks.
 */
export interface MuncherEntity extends Positioned {
  type: number;
  /** A hero's player, or an index into KEEPERS or FRUITS. */
  variant: number;
  /** A Direction: up, right, down or left. */
  facing: number;
  flags: number;
  /** The Direction of a hero's buffered turn, or NO_TURN. */
  turn: number;
  /** Ticks since a hero was caught, or since the fruit appeared. */
  age: number;
}

export const NO_TURN = -1;

export const MUNCHER_ENTITIES = entityTable<MuncherEntity>([
  "id",
  "x",
  "y",
  "type",
  "variant",
  "facing",
  "flags",
  "turn",
  "age",
]);

/**
 * Nothing moves except in "playing". "ready" is the wait before each life, "gulp" the freeze after
 * a keeper is eaten, "caught" the wait after the last hero is caught, and "over" the two seconds
 * before the result.
 */
export type Phase = "ready" | "playing" | "gulp" | "caught" | "over";

interface PlayerHud {
  /** Includes the current life. */
  lives: number;
  /** Includes the score carried over. In the Orchard, it counts oranges. */
  score: number;
}

export interface MuncherHud {
  phase: Phase;
  players: PlayerHud[];
  /** Seeds and chillies, or oranges. */
  foodLeft: number;
  /** Taken in the Orchard. */
  steps: number;
  /** Ticks for which the keepers will go on fleeing: rounded down, but never to 0. */
  fright: number;
  /** Set as soon as the round is decided, a moment before it ends. */
  outcome: Outcome | null;
}

export interface Tally {
  /** Seeds and chillies, or oranges. */
  food: number;
  keepers: number;
  fruit: number;
  points: number;
}

export interface MuncherDetails {
  /** Null in a maze. */
  steps: number | null;
  players: Tally[];
}

/** Each has the x and y at which it happened, and its player, unless it concerns the whole round. */
export const ONE_SHOTS = [
  "start",
  "ready",
  /** These two alternate as seeds are eaten. */
  "nibble-high",
  "nibble-low",
  "chilli",
  /** The value is the points, as for "fruit-eaten". */
  "keeper-eaten",
  "keeper-home",
  "keeper-leaves",
  "chase",
  "fruit-appears",
  "fruit-eaten",
  /** A hero enters a tunnel's far end. */
  "tunnel",
  "bump",
  "caught",
  "rejoin",
  "extra-life",
  "orange",
  /** A step onto a bare cell in the Orchard. */
  "empty-step",
  "won",
  "lost",
] as const;

export const SUSTAINED = ["fright-ending", "scurry"] as const;

export const MUSIC = [
  "orchard",
  "maze",
  /** Plays for the last quarter of the food. */
  "maze-tense",
  /** Plays while the keepers flee. */
  "chilli-rush",
] as const;

export interface MuncherSounds {
  oneShot: (typeof ONE_SHOTS)[number];
  sustained: (typeof SUSTAINED)[number];
  music: (typeof MUSIC)[number];
}
