/** What players and enemies share when they shoot: the line of fire, and the bullet itself. */

import type { Point } from "../../../../shared/geometry.ts";
import {
  BULLET_RADIUS,
  distanceAhead,
  distanceAside,
  moved,
  TANK_RADIUS,
} from "../../model/geometry.ts";
import { MUZZLE } from "../reach.ts";
import { type Battle, nextId, type Tank } from "../state.ts";
import { unitsPerTick } from "../units.ts";

/** How far a bullet from the tank's centre would fly to meet a square; infinite if it would miss. */
export function rangeTo(tank: Tank, target: Point, radius = TANK_RADIUS): number {
  const reach = radius + BULLET_RADIUS;
  const ahead = distanceAhead(tank, tank.direction, target);
  const inLine = ahead > 0 && Math.abs(distanceAside(tank, tank.direction, target)) < reach;
  return inLine ? ahead - reach : Number.POSITIVE_INFINITY;
}

export function bulletsInFlight(state: Battle, tank: Tank): number {
  return state.bullets.filter((bullet) => bullet.shooter === tank.id).length;
}

/** Gives the point from which the bullet starts. */
export function shoot(state: Battle, tank: Tank, player: number, cellsPerSecond: number): Point {
  const muzzle = moved(tank, tank.direction, MUZZLE);
  state.bullets.push({
    id: nextId(state),
    ...muzzle,
    heading: tank.direction * 2,
    speed: unitsPerTick(cellsPerSecond),
    from: muzzle,
    shooter: tank.id,
    player,
    glancedOff: null,
    spent: false,
  });
  return muzzle;
}
