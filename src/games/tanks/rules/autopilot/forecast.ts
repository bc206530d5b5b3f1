/** Where tanks and bullets will be if they carry on as they are, and where the player could go. */

import type { Point } from "../../../../shared/geometry.ts";
import {
  BULLET_RADIUS,
  CELL,
  type Direction,
  moved,
  separation,
  TANK_RADIUS,
} from "../../model/geometry.ts";
import { Flag } from "../../model/snapshot.ts";
import { clearanceAhead, STOPS_BULLETS, STOPS_TANKS, tilesUnder } from "../../model/terrain.ts";
import { MUZZLE, TANK_WIDTH } from "../reach.ts";
import { clearanceAmong, snapToLane } from "../steps/lanes.ts";
import { type Course, type Leg, leg, placeAt, standing } from "./course.ts";
import type { FieldView, SeenBullet, SeenTank } from "./world-view.ts";

/** Nothing is followed further than this. */
const FURTHEST = 14 * CELL;

/** A bullet's flight, until the terrain stops it. */
export function flightOf({ terrain }: FieldView, bullet: Omit<SeenBullet, "id" | "player">): Leg {
  const { heading, speed } = bullet;
  const flight = leg(bullet, heading, speed, 0, 0);
  if (heading & 1) {
    const isFlying = () => !(tilesUnder(terrain, placeAt(flight, flight.end), 1) & STOPS_BULLETS);
    while (flight.end < FURTHEST / speed && isFlying()) flight.end++;
  } else {
    const direction = (heading >> 1) as Direction;
    flight.end =
      clearanceAhead(terrain, bullet, BULLET_RADIUS, direction, STOPS_BULLETS, FURTHEST) / speed;
  }
  return flight;
}

/** The flight of a bullet that the player's tank would fire from `from`. */
export function shotFrom(world: FieldView, from: Point, direction: Direction): Leg {
  const { x, y } = moved(from, direction, MUZZLE);
  return flightOf(world, { x, y, heading: direction * 2, speed: world.self.bulletSpeed });
}

/** Straight on until it is blocked. */
export function courseOf(world: FieldView, tank: SeenTank): Course {
  if (!(tank.flags & Flag.moving)) return [standing(tank)];
  const { direction, speed } = tank;
  const room = clearanceFor(world, tank, tank, direction, FURTHEST / 2);
  return [
    leg(tank, direction * 2, speed, 0, room / speed),
    standing(moved(tank, direction, room), room / speed),
  ];
}

/** How far, up to `limit`, the tank could drive from `from`, were the others to stand still. */
export function clearanceFor(
  world: FieldView,
  tank: SeenTank,
  from: Point,
  direction: Direction,
  limit: number,
): number {
  return Math.max(clearanceAmong(world.terrain, world.others, tank, from, direction, limit), 0);
}

/** Where the player's tank would stand after turning, which snaps it to a lane. */
export function placeFacing({ self, terrain, others }: FieldView, direction: Direction): Point {
  const isFree = (lane: Point) =>
    !(tilesUnder(terrain, lane, TANK_RADIUS) & STOPS_TANKS) &&
    others.every((other) => separation(other, lane) >= TANK_WIDTH);
  return snapToLane(self, direction, isFree);
}
