/**
 * Rejects a shot that could hit the eagle, its wall or a partner. It assumes the worst: the
 * target may dodge or die first, brick may be shot away, and the bullet may ricochet off any enemy
 * that can reach its path.
 */

import type { Point } from "../../../../shared/geometry.ts";
import { ticks } from "../../../../shared/time.ts";
import {
  BULLET_RADIUS,
  CELL,
  type Direction,
  distanceAhead,
  distanceAside,
  HALF_CELL,
  separation,
} from "../../model/geometry.ts";
import { Flag } from "../../model/snapshot.ts";
import {
  firstQuarter,
  lastQuarter,
  quarterAt,
  STOPS_BULLETS,
  Tile,
  tilesUnder,
} from "../../model/terrain.ts";
import { GLANCING, HIT_REACH } from "../reach.ts";
import { collisionTime, type Leg, leg, NEVER, placeAt, standing } from "./course.ts";
import { courseOf, shotFrom } from "./forecast.ts";
import type { SeenTank, WorldView } from "./world-view.ts";
import { createWallTest, maxDrift, mayBeDestroyed } from "./worst-case.ts";

/** Units between samples of a flight. The reaches below are adjusted by it. */
const STRIDE = 100;
const EAGLE_REACH = HALF_CELL + BULLET_RADIUS + STRIDE;
/** Includes a margin in case a partner turns. */
const PARTNER_REACH = HIT_REACH + HALF_CELL - STRIDE;

export function isSafeShot(world: WorldView, from: Point, direction: Direction): boolean {
  const { bulletSpeed } = world.self;
  const shot = shotFrom(world, from, direction);
  const isStopped = createWallTest(world, BULLET_RADIUS);
  for (let time = 0; ; time += STRIDE / bulletSpeed) {
    const place = placeAt(shot, time);
    const tiles = tilesUnder(world.terrain, place, BULLET_RADIUS);
    if (tiles & Tile.eagle || (tiles & Tile.fort && touchesFortBrick(world, place))) return false;
    for (const side of [-1, 1]) {
      const glance = leg(place, direction * 2 + side, bulletSpeed, time, NEVER);
      const isHarmful =
        mayGlance(world, glance, direction, side) &&
        isHarmfulGlance(world, glance, time <= shot.end);
      if (isHarmful) return false;
    }
    if (isStopped(place, time) || isSureHit(world, place, direction, time)) {
      return partnerMet(world, { ...shot, end: time }) === NEVER;
    }
  }
}

function touchesFortBrick({ terrain }: WorldView, { x, y }: Point): boolean {
  const ends = (centre: number) => [
    firstQuarter(centre, BULLET_RADIUS),
    lastQuarter(centre, BULLET_RADIUS),
  ];
  const wall = Tile.fort | Tile.brick;
  return ends(x).some((column) =>
    ends(y).some((row) => (quarterAt(terrain, column, row) & wall) === wall),
  );
}

function isSureHit(world: WorldView, place: Point, direction: Direction, time: number): boolean {
  return world.enemies.some((enemy) => {
    if (enemy.flags & Flag.appearing || separation(enemy, place) > 2 * HIT_REACH) return false;
    const drift = maxDrift(world, enemy, time);
    const staysInLine = Math.abs(distanceAside(place, direction, enemy)) + drift < HIT_REACH;
    const isReached = distanceAhead(place, direction, enemy) + drift < HIT_REACH;
    const wasAhead = distanceAhead(place, direction, enemy) + time * world.self.bulletSpeed > 0;
    return staysInLine && isReached && wasAhead && !mayBeDestroyed(world, enemy, time);
  });
}

/** `side` is 1 for a glance to the right of the shot, and -1 for one to the left. */
function mayGlance(world: WorldView, glance: Leg, direction: Direction, side: number): boolean {
  // By then an enemy that has not spawned yet could be there.
  if (glance.start > ticks(world.setup.tuning.appearing)) return true;
  return world.enemies.some((enemy) => {
    const outward = side * distanceAside(enemy, direction, glance);
    const across = Math.max(GLANCING - outward, outward - HIT_REACH, 0);
    const along = Math.abs(distanceAhead(enemy, direction, glance)) - HIT_REACH - STRIDE;
    return across + Math.max(along, 0) <= maxDrift(world, enemy, glance.start);
  });
}

/** Beyond the first wall a glance is so unlikely that only the eagle itself counts. */
function isHarmfulGlance(world: WorldView, glance: Leg, isLikely: boolean): boolean {
  const eagle = collisionTime(glance, [standing(world.eagle)], EAGLE_REACH);
  const harm = isLikely ? Math.min(eagle, partnerMet(world, glance)) : eagle;
  return (harm < NEVER && mayLast(world, glance, harm)) || (isLikely && endsOnFort(world, glance));
}

function endsOnFort(world: WorldView, glance: Leg): boolean {
  if (collisionTime(glance, [standing(world.eagle)], EAGLE_REACH + CELL) === NEVER) return false;
  for (let time = glance.start; ; time += STRIDE / world.self.bulletSpeed) {
    const place = placeAt(glance, time);
    const isStopped = tilesUnder(world.terrain, place, BULLET_RADIUS) & STOPS_BULLETS;
    if (isStopped) return touchesFortBrick(world, place);
  }
}

function mayLast(world: WorldView, glance: Leg, until: number): boolean {
  const isStopped = createWallTest(world, BULLET_RADIUS - STRIDE);
  for (let time = glance.start; time < until; time += STRIDE / world.self.bulletSpeed) {
    if (isStopped(placeAt(glance, time), time)) return false;
  }
  return true;
}

function partnerMet(world: WorldView, flight: Leg): number {
  return Math.min(...world.partners.map((partner) => meetingTime(world, flight, partner)));
}

/** The partner may stop or carry on. */
function meetingTime(world: WorldView, flight: Leg, partner: SeenTank): number {
  const isBehind =
    (partner.x - flight.x) * flight.speedX + (partner.y - flight.y) * flight.speedY <
    -HIT_REACH * world.self.bulletSpeed;
  if (isBehind) return NEVER;
  return Math.min(
    collisionTime(flight, [standing(partner)], PARTNER_REACH),
    collisionTime(flight, courseOf(world, partner), PARTNER_REACH),
  );
}
