/** The state of a round, in the Orchard or in a maze. Timers count ticks. */

import type { DirectionName } from "../../../shared/actions.ts";
import type { EventSink } from "../../../shared/events.ts";
import type { Point } from "../../../shared/geometry.ts";
import type { Outcome } from "../../../shared/round.ts";
import type { Terrain } from "../../../shared/snapshot.ts";
import type { Random } from "../../../worker/core/random.ts";
import type { Spot } from "../model/cells.ts";
import type { MuncherSetup, Tuning } from "../model/setup.ts";
import type { MuncherSounds, Phase, Tally } from "../model/snapshot.ts";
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

export interface Hero extends Mover {
  player: number;
  /** The buffered turn. */
  turn: DirectionName | null;
  isMoving: boolean;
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

export type MuncherState = OrchardState | MazeState;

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
