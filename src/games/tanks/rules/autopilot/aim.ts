/**
 * Finds the shot worth taking right now, in any of the four directions. It leads its target: a shot
 * counts if the bullet would meet an enemy that kept its course.
 */

import { CELL, DIRECTIONS, type Direction, separation } from "../../model/geometry.ts";
import { Flag } from "../../model/snapshot.ts";
import { CANCEL_REACH, HIT_REACH } from "../reach.ts";
import { collisionTime, NEVER } from "./course.ts";
import { courseOf, placeFacing, shotFrom } from "./forecast.ts";
import type { Incoming } from "./incoming.ts";
import { isSafeShot } from "./safe-shot.ts";
import type { WorldView } from "./world-view.ts";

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

export function chooseShot(
  world: WorldView,
  incoming: Incoming[],
  target: number | null,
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
    if (time < soonest && isSafeShot(world, from, direction)) [best, soonest] = [direction, time];
  }
  return best;
}
