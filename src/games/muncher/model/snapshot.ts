/**
 * What can be seen and heard of Muncher: its entities, food, HUD, sounds and result. Walls never
 * change, so they are in the setup's map. The snapshot's terrain holds what is left to eat.
 */

import { entityTable, type Positioned } from "../../../shared/entity-table.ts";
import type { Outcome } from "../../../shared/round.ts";

/** Positions are of middles, in units from the field's top left. A cell is 16 px of 60 units. */
export const CELL = 960;

/** The terrain's cells, row by row. */
export const Food = { none: 0, seed: 1, chilli: 2, orange: 3 } as const;

/**
 * The fox aims at Pip, the owl lies in wait ahead, the weasel flanks and the toad is shy.
 * Easy has no weasel, and hard has a second toad.
 */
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
  /** A hero is breathing fire, because a chilli is at work. */
  fiery: 16,
  /** A keeper runs from the chilli, and can be eaten. */
  fleeing: 32,
  /** A keeper has been eaten. What is left of it hurries home to the shed, and is harmless. */
  eaten: 64,
  /** A keeper waits in the shed. */
  waiting: 128,
  /** The chilli, the shield or the fruit is about to run out. */
  expiring: 256,
} as const;

export const CAUGHT_TICKS = 90;

/**
 * In a maze, things glide. One that runs through a tunnel jumps from one edge of the field to the
 * other. In the Orchard, the disc hops from the middle of one cell to the next every 15 ticks.
 */
export interface MuncherEntity extends Positioned {
  type: number;
  /** A hero's player, or an index into KEEPERS or FRUITS. */
  variant: number;
  /** A Direction: up, right, down or left. */
  facing: number;
  flags: number;
  /** The Direction of a turn that a hero has asked for and is still waiting to take, or NO_TURN. */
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
 * Everything stands still except in "playing". "ready" is the wait before each life, "gulp" the
 * blink after a keeper is eaten, "caught" the wait after the last hero on the field is caught, and
 * "over" the two seconds before the result.
 */
export type Phase = "ready" | "playing" | "gulp" | "caught" | "over";

export interface PlayerHud {
  /** Counts the one in play. */
  lives: number;
  /** Includes what was carried in. In the Orchard, it counts oranges. */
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
  /** A maze begins: a jingle for the two seconds of "ready". */
  "start",
  /** Everyone is back in place after a catch, and runs again in a second. */
  "ready",
  /** A seed is nibbled. These two alternate, up to eight a second, so they are tiny and soft. */
  "nibble-high",
  "nibble-low",
  /** A chilli is eaten: a crunch and a whoosh of fire. */
  "chilli",
  /** A fleeing keeper is eaten. The value is the points: 200, 400, 800 or 1600. */
  "keeper-eaten",
  /** An eaten keeper is back in the shed, and whole again. */
  "keeper-home",
  /** The shed's door creaks as a keeper comes out. */
  "keeper-leaves",
  /** The keepers leave their corners and take up the chase: a short whistle. */
  "chase",
  "fruit-appears",
  /** The value is the points. */
  "fruit-eaten",
  /** A hero enters a tunnel's far end. */
  "tunnel",
  /** A hero runs into a wall and stops: a very soft thud. */
  "bump",
  /** A hero is caught: a squeak and a swoon of up to 1.5 s. */
  "caught",
  /** A caught hero rejoins a partner who has played on. */
  "rejoin",
  "extra-life",
  /** In the Orchard, an orange is eaten: juicy, and up to four a second. */
  "orange",
  /** In the Orchard, a step is wasted on a bare cell: a dry tick. */
  "empty-step",
  /** Fanfares of about two seconds. */
  "won",
  "lost",
] as const;

export const SUSTAINED = [
  /** The chilli is about to wear off: an urgent ticking, for its last two seconds at most. */
  "fright-ending",
  /** An eaten keeper is scurrying home. */
  "scurry",
] as const;

export const MUSIC = [
  /** The Orchard: sunny and unhurried, with a beat on every 250 ms step. */
  "orchard",
  /** A maze: sneaking through the garden at night. */
  "maze",
  /** The last quarter of the seeds: the same raid, faster and tenser. */
  "maze-tense",
  /** While the keepers flee, for up to ten seconds at a time: hot and headlong from its first bar. */
  "chilli-rush",
] as const;

export interface MuncherSounds {
  oneShot: (typeof ONE_SHOTS)[number];
  sustained: (typeof SUSTAINED)[number];
  music: (typeof MUSIC)[number];
}
