/** The state of a round, in the Orchard or in a maze. Timers count ticks. */

import type { DirectionName } from "../../../shared/actions.ts";
import type { EventSink } from "../../../shared/events.ts";
import type { Point } from "../../../shared/geometry.ts";
import type { Outcome } from "../../../shared/round.ts";
import type { Terrain } from "../../../shared/snapshot.ts";
import type { Random } from "../../../worker/core/random.ts";
import type { Spot } from "../model/cells.ts";
import type { HuntTuning, MuncherSetup, Tuning } from "../model/setup.ts";
import type { HuntTally, MuncherSounds, Phase, Tally } from "../model/snapshot.ts";
import type { Landmarks } from "../model/validate-maze.ts";

export type Events = EventSink<MuncherSounds>;

/** The column and row are those of the cell that holds the point. */
export interface Mover extends Spot, Point {
  facing: DirectionName;
}

interface Round {
  setup: MuncherSetup;
  tick: number;
  food: Terrain;
  outcome: Outcome | null;
}

interface Disc extends Spot {
  player: number;
  facing: DirectionName;
  mouth: "open" | "closed";
  oranges: number;
}

export interface OrchardState extends Round {
  mode: "orchard";
  heroes: Disc[];
  steps: number;
  orangesLeft: number;
  /** Until the result, once the field is bare. */
  wait: number;
}

/** What a player steers through a maze. */
export interface Runner extends Mover {
  player: number;
  /** The buffered turn. */
  turn: DirectionName | null;
  isMoving: boolean;
}

export interface Hero extends Runner {
  /** Ticks since the catch. Null for a hero who is free. */
  caught: number | null;
  shield: number;
  /** Includes the current life. */
  lives: number;
  tally: Tally;
}

export interface Keeper extends Mover, Omit<Tuning["keepers"][0], "leavesAfter"> {
  /** A state machine, in this order. An eaten keeper is "homing", then "entering". */
  activity: "waiting" | "leaving" | "patrolling" | "homing" | "entering";
  /** Until it leaves the shed. */
  wait: number;
  isFleeing: boolean;
  mustReverse: boolean;
}

export type KeeperMode = "scatter" | "chase";

export interface MazeState extends Round {
  mode: "maze";
  random: Random;
  landmarks: Landmarks;
  phase: Phase;
  /** Until the end of any phase but "playing". */
  wait: number;
  heroes: Hero[];
  keepers: Keeper[];
  /** Seeds and chillies. */
  foodLeft: number;
  foodAtStart: number;
  /** Ticks into the scatter and chase timetable, and the mode that it gives. */
  clock: number;
  order: KeeperMode;
  fright: number;
  /** Keepers eaten on the latest chilli. */
  streak: number;
  /** Until the bonus fruit goes. Zero while there is none. */
  fruit: number;
  fruitsGrown: number;
  wasCaught: boolean;
  hasFeasted: boolean;
}

/** A maze whose one hero, and whose first keepers, change hands at each turn. */
export interface HuntState extends MazeState {
  heroes: [Hero];
  hunt: {
    tuning: HuntTuning;
    /** From 0. */
    turn: number;
    /** Until the end of the turn. */
    timeLeft: number;
    timesCaught: number;
    /** Until the players' keepers sprint. */
    calm: number;
    /** By seat. Pip's own tally is added when the turn is over. */
    tallies: HuntTally[];
  };
}

export type MuncherState = OrchardState | MazeState | HuntState;

export function isHunt(state: MuncherState): state is HuntState {
  return "hunt" in state;
}

export function hasPlayer(keeper: Keeper): keeper is Keeper & Runner {
  return "player" in keeper;
}

/** The rules take a player's keeper home when it is eaten, and out of the shed again. */
export function isSteered(keeper: Keeper): keeper is Keeper & Runner {
  return hasPlayer(keeper) && keeper.activity === "patrolling";
}

export function freeHeroes(state: MazeState): Hero[] {
  return state.heroes.filter((hero) => hero.caught === null);
}

export function isEaten({ activity }: Keeper): boolean {
  return activity === "homing" || activity === "entering";
}

export function totalScoreOf({ setup }: MazeState, { player, tally }: Hero): number {
  return (setup.carry[player]?.score ?? 0) + tally.points;
}

export function pausePlay(state: MazeState, phase: Phase, wait: number): void {
  state.phase = phase;
  state.wait = wait;
}

export function emptyTally(): Tally {
  return { food: 0, keepers: 0, fruit: 0, points: 0 };
}

export function isSprinting(state: MazeState, keeper: Keeper): boolean {
  return isHunt(state) && state.hunt.calm === 0 && isSteered(keeper);
}
