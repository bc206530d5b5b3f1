/**
 * Where things will be if they carry on as they are. A course is a list of legs, each of them a
 * steady motion between two times, counted in ticks from now.
 */

import {
  BULLET_RADIUS,
  CELL,
  type Direction,
  distanceAhead,
  distanceAside,
  HALF_CELL,
  isVertical,
  moved,
  type Point,
  separation,
  TANK_RADIUS,
  turned,
} from "../../../../shared/games/tanks/geometry.ts";
import { Flag } from "../../../../shared/games/tanks/snapshot.ts";
import {
  roomAhead,
  STOPS_BULLETS,
  STOPS_TANKS,
  tilesUnder,
} from "../../../../shared/games/tanks/terrain.ts";
import { distanceToNextLane } from "../rules/driving.ts";
import type { SeenBullet, SeenTank, Sight } from "./sight.ts";

export const NEVER = Number.POSITIVE_INFINITY;
export const TANK_WIDTH = 2 * TANK_RADIUS;
/** A bullet touches a tank, or another bullet, when their separation is under this. */
export const HIT_REACH = TANK_RADIUS + BULLET_RADIUS;
export const CANCEL_REACH = 2 * BULLET_RADIUS;
/** From a tank's centre to where its bullet starts. */
export const MUZZLE = TANK_RADIUS - BULLET_RADIUS;
/** Nothing is followed further than this. */
const FURTHEST = 14 * CELL;

const DIAGONAL = Math.sqrt(0.5);
const HEADING_X = [0, DIAGONAL, 1, DIAGONAL, 0, -DIAGONAL, -1, -DIAGONAL];

/** It is at the point at `start`. */
export interface Leg extends Point {
  speedX: number;
  speedY: number;
  start: number;
  end: number;
}
export type Course = Leg[];

/** `heading` is in eighths of a turn. */
export function leg(
  { x, y }: Point,
  heading: number,
  speed: number,
  start: number,
  end: number,
): Leg {
  const speedX = speed * (HEADING_X[heading & 7] ?? 0);
  const speedY = speed * (HEADING_X[(heading + 6) & 7] ?? 0);
  return { x, y, speedX, speedY, start, end };
}

export function standing(place: Point, start = 0): Leg {
  return leg(place, 0, 0, start, NEVER);
}

export function placeAt({ x, y, speedX, speedY, start }: Leg, time: number): Point {
  return { x: x + speedX * (time - start), y: y + speedY * (time - start) };
}

/** When the separation of the two first falls under `reach`, or NEVER. */
export function meeting(one: Leg, course: Course, reach: number): number {
  for (const other of course) {
    const start = Math.max(one.start, other.start);
    const gapX =
      one.x + one.speedX * (start - one.start) - other.x - other.speedX * (start - other.start);
    const gapY =
      one.y + one.speedY * (start - one.start) - other.y - other.speedY * (start - other.start);
    const speedX = one.speedX - other.speedX;
    const speedY = one.speedY - other.speedY;
    const enters = Math.max(0, entering(gapX, speedX, reach), entering(gapY, speedY, reach));
    const leaves = -Math.max(entering(-gapX, speedX, reach), entering(-gapY, speedY, reach));
    if (enters < leaves && start + enters <= Math.min(one.end, other.end)) return start + enters;
  }
  return NEVER;
}

function entering(gap: number, speed: number, reach: number): number {
  if (speed === 0) return Math.abs(gap) < reach ? -NEVER : NEVER;
  return -gap / speed - reach / Math.abs(speed);
}

/** A bullet's flight, until the terrain stops it. */
export function flightOf({ terrain }: Sight, bullet: Omit<SeenBullet, "id" | "player">): Leg {
  const { heading, speed } = bullet;
  const flight = leg(bullet, heading, speed, 0, 0);
  if (heading & 1) {
    const isFlying = () => !(tilesUnder(terrain, placeAt(flight, flight.end), 1) & STOPS_BULLETS);
    while (flight.end < FURTHEST / speed && isFlying()) flight.end++;
  } else {
    const direction = (heading >> 1) as Direction;
    flight.end =
      roomAhead(terrain, bullet, BULLET_RADIUS, direction, STOPS_BULLETS, FURTHEST) / speed;
  }
  return flight;
}

/** The flight of a bullet that the player's tank would fire from `from`. */
export function shotFrom(sight: Sight, from: Point, direction: Direction): Leg {
  const { x, y } = moved(from, direction, MUZZLE);
  return flightOf(sight, { x, y, heading: direction * 2, speed: sight.self.bulletSpeed });
}

/** Straight on until it is blocked. */
export function courseOf(sight: Sight, tank: SeenTank): Course {
  if (!(tank.flags & Flag.moving)) return [standing(tank)];
  const { direction, speed } = tank;
  const room = roomFor(sight, tank, tank, direction, FURTHEST / 2);
  return [
    leg(tank, direction * 2, speed, 0, room / speed),
    standing(moved(tank, direction, room), room / speed),
  ];
}

/** How far, up to `limit`, the tank could drive from `from`, were the others to stand still. */
export function roomFor(
  sight: Sight,
  tank: SeenTank,
  from: Point,
  direction: Direction,
  limit: number,
): number {
  let room = roomAhead(sight.terrain, from, TANK_RADIUS, direction, STOPS_TANKS, limit);
  for (const other of sight.others) {
    if (other === tank || Math.abs(distanceAside(from, direction, other)) >= TANK_WIDTH) continue;
    const ahead = distanceAhead(from, direction, other);
    if (ahead > 0) room = Math.min(room, ahead - TANK_WIDTH);
  }
  return Math.max(room, 0);
}

/** Where the player's tank would stand after turning, which snaps it to a lane. */
export function placeFacing({ self, terrain, others }: Sight, direction: Direction): Point {
  if (isVertical(direction) === isVertical(self.direction)) return self;
  const ahead = distanceToNextLane(self, self.direction);
  if (ahead === HALF_CELL) return self;
  const forward = moved(self, self.direction, ahead);
  const backward = moved(self, turned(self.direction, 2), HALF_CELL - ahead);
  const isFree = (lane: Point) =>
    !(tilesUnder(terrain, lane, TANK_RADIUS) & STOPS_TANKS) &&
    others.every((other) => separation(other, lane) >= TANK_WIDTH);
  return (ahead <= HALF_CELL / 2 ? [forward, backward] : [backward, forward]).find(isFree) ?? self;
}
