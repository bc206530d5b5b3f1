/** A match's state. Lengths are integers in 1/UNIT of a unit, so no rounding error builds up. */

import type { EventSink } from "../../../shared/events.ts";
import type { Point } from "../../../shared/geometry.ts";
import type { Outcome } from "../../../shared/round.ts";
import type { Random } from "../../../worker/core/random.ts";
import { TANK_SIZE } from "../model/level.ts";
import type { ArenaSetup } from "../model/setup.ts";
import { type ArenaSounds, UNIT } from "../model/snapshot.ts";

export const SIDE = TANK_SIZE * UNIT;

export interface Tank extends Point {
  number: number;
  status: "alive" | "dead" | "disqualified";
  /** An index into DIRECTION_NAMES. */
  facing: number;
  gear: number;
  /** Carried between ticks. Excludes recoil. */
  velocity: Point;
  /** This tick's displacement: first as intended, then shortened by collisions. */
  moved: Point;
  health: number;
  armed: number;
  stamina: number;
  kills: number;
  deaths: number;
  /** These count down. */
  staminaPause: number;
  immortal: number;
  power: number;
  respawn: number;
}

export interface Shell extends Point {
  id: number;
  shooter: number;
  facing: number;
  damage: number;
  isPowered: boolean;
  moved: Point;
  /** A spent shell is kept for one tick, so that the view can draw the end of its flight. */
  isSpent: boolean;
}

export interface ArenaState {
  setup: ArenaSetup;
  random: Random;
  tick: number;
  tanks: Tank[];
  shells: Shell[];
  shellsFired: number;
  /** Ticks until the power-up lies at the centre again. */
  powerUpIn: number;
  /** The first tank's zones or kills, toward its goal. */
  progress: number;
  verdict: { outcome: Outcome; tick: number } | null;
}

export type Events = EventSink<ArenaSounds>;

export function living({ tanks }: ArenaState): Tank[] {
  return tanks.filter((tank) => tank.status === "alive");
}

export function atTank({ x, y, number }: Tank) {
  return { x: (x + SIDE / 2) / UNIT, y: (y + SIDE / 2) / UNIT, player: number };
}
