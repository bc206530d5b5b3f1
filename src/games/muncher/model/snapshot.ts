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
  /** A player's keeper is faster than Pip. */
  sprinting: 512,
} as const;

export const CAUGHT_TICKS = 90;

/**
 * In a maze, entities move smoothly except when a tunnel wraps them. In the Orchard, the disc jumps
 * one cell every 15 ticks.
 */
export interface MuncherEntity extends Positioned {
  type: number;
  /** An index into KEEPERS or FRUITS. */
  variant: number;
  /** The seat that steers it, or NO_PLAYER. */
  player: number;
  /** A Direction: up, right, down or left. */
  facing: number;
  flags: number;
  /** The Direction of its player's buffered turn, or NO_TURN. */
  turn: number;
  /** Ticks since a hero was caught, or since the fruit appeared. */
  age: number;
}

export const NO_TURN = -1;
export const NO_PLAYER = -1;

export const MUNCHER_ENTITIES = entityTable<MuncherEntity>([
  "id",
  "x",
  "y",
  "type",
  "variant",
  "player",
  "facing",
  "flags",
  "turn",
  "age",
]);

/**
 * Nothing moves except in "playing". "ready" is the wait before each life, "gulp" the freeze after
 * a keeper is eaten, "caught" the wait after the last hero is caught, and "over" the two seconds
 * before the result. In a hunt, "ready" comes before each turn and "turn-over" after it.
 */
export type Phase = "ready" | "playing" | "gulp" | "caught" | "turn-over" | "over";

interface PlayerHud {
  /** Includes the current life. */
  lives: number;
  /** Includes the score carried over. In the Orchard, it counts oranges. */
  score: number;
}

/** The last seconds of a hunt's turn are counted down. */
export const COUNTDOWN_SECONDS = 3;

export interface HuntHud {
  /** The seat that is Pip. */
  pip: number;
  /** From 0. */
  turn: number;
  turns: number;
  /** Rounded up. */
  secondsLeft: number;
  /** In this turn. */
  timesCaught: number;
  /** What Pip scored in the turn. Zero until it is over. */
  haul: number;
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
  /** Seconds until a race starts, rounded up. Only while the phase is "ready". */
  countdown?: number;
  hunt?: HuntHud;
}

export interface Tally {
  /** Seeds and chillies, or oranges. */
  food: number;
  keepers: number;
  fruit: number;
  points: number;
}

export interface HuntTally extends Tally {
  /** Turns as Pip without being caught. */
  getaways: number;
  catches: number;
  assists: number;
}

export interface MuncherDetails {
  /** Null in a maze. */
  steps: number | null;
  players: Tally[] | HuntTally[];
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
  /** In a hunt. The value of these three is the points. */
  "catch",
  "assist",
  "getaway",
  "sprint",
  /** Each of a turn's last seconds, and of those before a race. */
  "countdown",
  "time-up",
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
  "hunt",
] as const;

export interface MuncherSounds {
  oneShot: (typeof ONE_SHOTS)[number];
  sustained: (typeof SUSTAINED)[number];
  music: (typeof MUSIC)[number];
}
