/** What players and enemies share when they shoot: the line of fire, and the bullet itself. */

import type { Point } from "../../../../shared/geometry.ts";
import {
  BULLET_RADIUS,
  distanceAhead,
  distanceAside,
  moved,
  TANK_RADIUS,
} from "../../model/geometry.ts";
import { NO_PLAYER } from "../../model/snapshot.ts";
import { MUZZLE } from "../reach.ts";
import { type Events, nextId, type Tank, type TankState } from "../state.ts";
import { unitsPerTick } from "../units.ts";
import { isHeard } from "./horizon.ts";

/** How far a bullet from the tank's centre would fly to meet a square; infinite if it would miss. */
export function rangeTo(tank: Tank, target: Point, radius = TANK_RADIUS): number {
  const reach = radius + BULLET_RADIUS;
  const ahead = distanceAhead(tank, tank.direction, target);
  const inLine = ahead > 0 && Math.abs(distanceAside(tank, tank.direction, target)) < reach;
  return inLine ? ahead - reach : Number.POSITIVE_INFINITY;
}

export function bulletsInFlight(state: TankState, tank: Tank): number {
  return state.bullets.filter((bullet) => bullet.shooter === tank.id).length;
}

export function shoot(
  state: TankState,
  tank: Tank,
  player: number,
  cellsPerSecond: number,
  events: Events,
): void {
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
  const name = player === NO_PLAYER ? "enemy-fire" : "fire";
  if (isHeard(state, { ...muzzle, player }))
    events.oneShot(name, { ...muzzle, player, value: tank.id });
}
