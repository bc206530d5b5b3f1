/** What can be seen and heard of Out of the Woods: its entities, HUD, sounds and result. */

import { entityTable, type Positioned } from "../../../shared/entity-table.ts";
import type { Outcome } from "../../../shared/round.ts";
import type { Hint } from "./level.ts";

/** Entity positions are in sixteenths of a pixel; one-shot positions are in pixels. */
export const SUBPIXELS = 16;
/** `progress` runs from 0 to this. */
export const FULL = 1000;

/**
 * | Type    | x, y          | variant                  | pose        | progress               |
 * |---------|---------------|--------------------------|-------------|------------------------|
 * | hero    | feet          | the player               | HERO_POSES  | FULL while left behind |
 * | board   | top left      | index in `map.boards`    |             | FULL while it warns    |
 * | monster | feet          | index in MONSTER_KINDS   | 1 in a leap |                        |
 * | knife   | centre        |                          |             |                        |
 * | acorn   | centre        |                          |             |                        |
 * | spikes  | their base    |                          |             | how far out they are   |
 * | symbol  | x is progress | index in SYMBOLS         | 1 if next   | how far it has crossed |
 *
 * A board that starts again or wraps gets a new id, so that it is not blended across the level.
 */
export const EntityType = {
  hero: 0,
  board: 1,
  monster: 2,
  knife: 3,
  acorn: 4,
  spikes: 5,
  symbol: 6,
} as const;

export const HERO_POSES = [
  "idle",
  "run",
  "skid",
  "rise",
  "apex",
  "fall",
  "slide",
  /** A wisp beside another hero, until it is set down. */
  "carried",
  /** Keeps its last position; the view animates the fall. */
  "fallen",
  "home",
] as const;
export type HeroPose = (typeof HERO_POSES)[number];

export interface WoodsEntity extends Positioned {
  type: number;
  variant: number;
  pose: number;
  /** 1 to the right, -1 to the left. */
  facing: number;
  progress: number;
}

export const WOODS_ENTITIES = entityTable<WoodsEntity>([
  "id",
  "x",
  "y",
  "type",
  "variant",
  "pose",
  "facing",
  "progress",
]);

export type Hazard = "thorns" | "spikes" | "monster" | "knife";
export type Loss = Hazard | "fell" | "door" | "boss";

export interface WoodsHud {
  stars: number;
  fireflies: number;
  /** `seconds` and `deaths` are totals over all attempts at the level. */
  seconds: number;
  deaths: number;
  /** The cell of the lit lantern. */
  checkpoint: number | null;
  doorIsOpen: boolean;
  /** By player: the points for what they took, knocked out or typed themselves. */
  scores: number[];
  /** By player: waiting to come back. */
  fallen: boolean[];
  /** By player: carried, and a press of jump would set them down. */
  canLand: boolean[];
  hint: Hint | null;
  /** Hits left to win, and mistakes left before losing. Null on platform levels. */
  boss: { health: number; heroHealth: number } | null;
  /** Set as soon as the round is decided, a moment before it ends. */
  outcome: Outcome | null;
  loss: Loss | null;
}

/** What one player did themselves. */
export interface Finds {
  stars: number;
  fireflies: number;
  knockOuts: number;
  hits: number;
}

export interface WoodsDetails {
  loss: Loss | null;
  seconds: number;
  deaths: number;
  /** [count, total], or null if the level has none. */
  stars: [number, number] | null;
  fireflies: [number, number] | null;
  hits: [number, number] | null;
  players: Finds[];
}

/**
 * Hero events carry `player`. "crumble" and "bramble" fire once per tile, at its bottom centre.
 * "knock-out" has the monster's kind as `value`; "strike" has the symbol's progress as `x`.
 */
export const ONE_SHOTS = [
  "jump",
  "land",
  "slide",
  "throw",
  "bounce",
  "firefly",
  "star",
  "checkpoint",
  "door",
  "door-shut",
  "unlock",
  "spikes",
  "crumble",
  "knife",
  "hop",
  "knock-out",
  "clink",
  "bramble",
  "board-warning",
  "hurt",
  "fall",
  "called",
  "rejoin",
  "symbol",
  "strike",
  "boss-strike",
  "roar",
  "boss-falls",
  "won",
  "lost",
] as const;
export const SUSTAINED = ["footsteps", "heartbeat"] as const;
export const MUSIC = ["chapter-1", "chapter-2", "chapter-3", "chapter-4", "menu"] as const;

export interface WoodsSounds {
  oneShot: (typeof ONE_SHOTS)[number];
  sustained: (typeof SUSTAINED)[number];
  music: (typeof MUSIC)[number];
}
