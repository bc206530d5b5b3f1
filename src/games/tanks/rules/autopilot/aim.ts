/**
 * Finds the shot worth taking right now, in any of the four directions. It leads its target: a shot
 * counts if the bullet would meet an enemy that kept its course.
 */

import type { Point } from "../../../../shared/geometry.ts";
import { CELL, DIRECTIONS, type Direction, separation } from "../../model/geometry.ts";
import { Flag } from "../../model/snapshot.ts";
import { CANCEL_REACH, HIT_REACH } from "../reach.ts";
import { collisionTime, NEVER } from "./course.ts";
import type { Move } from "./follow-plan.ts";
import { courseOf, placeFacing, shotFrom } from "./forecast.ts";
import type { Incoming } from "./incoming.ts";
import type { FieldView } from "./world-view.ts";

/** The longest flights, in ticks, that are worth a shot, and worth turning off the route for. */
const LONG_SHOT = 70;
const SNAP_SHOT = 24;
/** Ticks by which a shot to the side must beat one straight ahead. */
const TURNING = 4;
/** No long shots with an enemy this near: a bullet in flight blocks the gun. */
const CLOSE = 3 * CELL;
/** Aiming margins in units, for a shot straight ahead and for one that needs a turn. */
const MARGIN = 40;
const TURNING_MARGIN = 70;

/** Whether a shot from there would spare all that it must. */
export type ShotTest = (from: Point, direction: Direction) => boolean;

export function chooseShot(
  world: FieldView,
  incoming: Incoming[],
  target: number | null,
  isSafe: ShotTest,
): Direction | null {
  const { self } = world;
  const enemies = world.enemies.filter((enemy) => !(enemy.flags & Flag.appearing));
  const courses = enemies.map((enemy) => ({ enemy, course: courseOf(world, enemy) }));
  const isPressed = enemies.some((enemy) => separation(enemy, self) < CLOSE);
  let [best, soonest] = [null as Direction | null, NEVER];
  for (const direction of DIRECTIONS) {
    const isFaced = direction === self.direction;
    const from = placeFacing(world, direction);
    const shot = shotFrom(world, from, direction);
    let time = NEVER;
    for (const { enemy, course } of courses) {
      const hit = collisionTime(shot, course, HIT_REACH - (isFaced ? MARGIN : TURNING_MARGIN));
      const isLong = isFaced && (enemy.id === target || !isPressed);
      if (hit <= (isLong ? LONG_SHOT : SNAP_SHOT)) time = Math.min(time, hit);
    }
    for (const { flight, strikesFort, strikesEagle } of incoming) {
      if (!(strikesEagle || (strikesFort && isFaced))) continue;
      if (collisionTime(shot, [flight], CANCEL_REACH - MARGIN) < NEVER) time = -1;
    }
    if (isFaced) time -= TURNING;
    if (time < soonest && isSafe(from, direction)) [best, soonest] = [direction, time];
  }
  return best;
}

/** Turns to the shot or, when already facing it, fires without leaving the line. */
export function withShot({ self }: FieldView, move: Move, shot: Direction | null): Move {
  if (shot === null) return move;
  if (shot !== self.direction) return { steer: shot, fire: false };
  return { steer: move.steer === shot ? shot : null, fire: true };
}
