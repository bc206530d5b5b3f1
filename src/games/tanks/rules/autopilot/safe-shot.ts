/**
 * The last word on every shot. It follows the bullet through everything that could happen to it:
 * the target may dodge or be destroyed first, brick may be shot away ahead of it, and it may glance
 * off any enemy that can reach its path. If one of those flights ends at the eagle, the gun stays
 * quiet. So it does for a flight into the eagle's wall, or near the partner or their way ahead.
 */

import type { Point } from "../../../../shared/geometry.ts";
import { ticks } from "../../../../worker/core/time.ts";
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
import { driftOf, mayBeDestroyed, watchCover } from "./chances.ts";
import { type Leg, leg, meeting, NEVER, placeAt, standing } from "./course.ts";
import { courseOf, shotFrom } from "./forecast.ts";
import type { Sight } from "./sight.ts";

/** A flight is looked at every so many units. Every test allows for what lies between. */
const STRIDE = 100;
const EAGLE_REACH = HALF_CELL + BULLET_RADIUS + STRIDE;
/** Room for the partner to change their mind. */
const PARTNER_REACH = HIT_REACH + HALF_CELL - STRIDE;

export function isSafeShot(sight: Sight, from: Point, direction: Direction): boolean {
  const { bulletSpeed } = sight.self;
  const shot = shotFrom(sight, from, direction);
  const isStopped = watchCover(sight, BULLET_RADIUS);
  for (let time = 0; ; time += STRIDE / bulletSpeed) {
    const place = placeAt(shot, time);
    const tiles = tilesUnder(sight.terrain, place, BULLET_RADIUS);
    if (tiles & Tile.eagle || (tiles & Tile.fort && touchesFortBrick(sight, place))) return false;
    for (const side of [-1, 1]) {
      const glance = leg(place, direction * 2 + side, bulletSpeed, time, NEVER);
      const isHarmful =
        mayGlance(sight, glance, direction, side) &&
        isHarmfulGlance(sight, glance, time <= shot.end);
      if (isHarmful) return false;
    }
    if (isStopped(place, time) || isSureHit(sight, place, direction, time)) {
      return partnerMet(sight, { ...shot, end: time }) === NEVER;
    }
  }
}

function touchesFortBrick({ terrain }: Sight, { x, y }: Point): boolean {
  const ends = (centre: number) => [
    firstQuarter(centre, BULLET_RADIUS),
    lastQuarter(centre, BULLET_RADIUS),
  ];
  const wall = Tile.fort | Tile.brick;
  return ends(x).some((column) =>
    ends(y).some((row) => (quarterAt(terrain, column, row) & wall) === wall),
  );
}

function isSureHit(sight: Sight, place: Point, direction: Direction, time: number): boolean {
  return sight.enemies.some((enemy) => {
    if (enemy.flags & Flag.appearing || separation(enemy, place) > 2 * HIT_REACH) return false;
    const drift = driftOf(sight, enemy, time);
    const staysInLine = Math.abs(distanceAside(place, direction, enemy)) + drift < HIT_REACH;
    const isReached = distanceAhead(place, direction, enemy) + drift < HIT_REACH;
    const wasAhead = distanceAhead(place, direction, enemy) + time * sight.self.bulletSpeed > 0;
    return staysInLine && isReached && wasAhead && !mayBeDestroyed(sight, enemy, time);
  });
}

/** `side` is 1 for a glance to the right of the shot, and -1 for one to the left. */
function mayGlance(sight: Sight, glance: Leg, direction: Direction, side: number): boolean {
  // By then an enemy that is yet to be seen could be there.
  if (glance.start > ticks(sight.setup.tuning.appearing)) return true;
  return sight.enemies.some((enemy) => {
    const outward = side * distanceAside(enemy, direction, glance);
    const across = Math.max(GLANCING - outward, outward - HIT_REACH, 0);
    const along = Math.abs(distanceAhead(enemy, direction, glance)) - HIT_REACH - STRIDE;
    return across + Math.max(along, 0) <= driftOf(sight, enemy, glance.start);
  });
}

/** Beyond the first wall a glance is so unlikely that only the eagle itself counts. */
function isHarmfulGlance(sight: Sight, glance: Leg, isLikely: boolean): boolean {
  const eagle = meeting(glance, [standing(sight.eagle)], EAGLE_REACH);
  const harm = isLikely ? Math.min(eagle, partnerMet(sight, glance)) : eagle;
  return (harm < NEVER && mayLast(sight, glance, harm)) || (isLikely && endsOnFort(sight, glance));
}

function endsOnFort(sight: Sight, glance: Leg): boolean {
  if (meeting(glance, [standing(sight.eagle)], EAGLE_REACH + CELL) === NEVER) return false;
  for (let time = glance.start; ; time += STRIDE / sight.self.bulletSpeed) {
    const place = placeAt(glance, time);
    const isStopped = tilesUnder(sight.terrain, place, BULLET_RADIUS) & STOPS_BULLETS;
    if (isStopped) return touchesFortBrick(sight, place);
  }
}

function mayLast(sight: Sight, glance: Leg, until: number): boolean {
  const isStopped = watchCover(sight, BULLET_RADIUS - STRIDE);
  for (let time = glance.start; time < until; time += STRIDE / sight.self.bulletSpeed) {
    if (isStopped(placeAt(glance, time), time)) return false;
  }
  return true;
}

/** The partner may stop or carry on. */
function partnerMet(sight: Sight, flight: Leg): number {
  const { partner, self } = sight;
  if (!partner) return NEVER;
  const isBehind =
    (partner.x - flight.x) * flight.speedX + (partner.y - flight.y) * flight.speedY <
    -HIT_REACH * self.bulletSpeed;
  if (isBehind) return NEVER;
  return Math.min(
    meeting(flight, [standing(partner)], PARTNER_REACH),
    meeting(flight, courseOf(sight, partner), PARTNER_REACH),
  );
}
