/**
 * Overrules a move that would end in a hit. It shoots the bullet down if it can, and otherwise takes
 * the shortest way out of its path. A bullet bound for the eagle is blocked, even at the cost of a life.
 */

import {
  DIRECTIONS,
  type Direction,
  HALF_CELL,
  moved,
  type Point,
  turned,
} from "../../../../shared/games/tanks/geometry.ts";
import { tanksInfo } from "../../../../shared/games/tanks/info.ts";
import { Flag } from "../../../../shared/games/tanks/snapshot.ts";
import { Tile, tilesUnder } from "../../../../shared/games/tanks/terrain.ts";
import { distanceToNextLane } from "../rules/driving.ts";
import { unitsPerTick } from "../units.ts";
import { type Move, stepBetween } from "./follow-plan.ts";
import {
  CANCEL_REACH,
  type Course,
  HIT_REACH,
  leg,
  meeting,
  NEVER,
  placeFacing,
  roomFor,
  shotFrom,
  standing,
} from "./forecast.ts";
import type { Incoming } from "./incoming.ts";
import { isSafeShot } from "./safe-shot.ts";
import { isSurely, type Sight } from "./sight.ts";

/** Ticks. A hit that is further off can wait. */
const HORIZON = 36;
/** How many crossings of the route are looked at, and of a way out. */
const ROUTE_AHEAD = 4;
const ESCAPE_AHEAD = 3;
/** Harm, on the scale on which driving costs one a tick. */
const LIFE = 1000;
const EAGLE = 5000;
const CHANGE_OF_MIND = 3;

interface Stretch {
  direction: Direction;
  length: number;
}

export function dodge(
  sight: Sight,
  incoming: Incoming[],
  move: Move,
  route: number[],
  isLoaded: boolean,
  isSliding: boolean,
): Move {
  if (incoming.length === 0) return move;
  const { self } = sight;
  const stay: Stretch[] = isSliding ? [{ direction: self.direction, length: 0 }] : [];
  const wished = courseAlong(
    sight,
    move.steer === null ? stay : stretchesOf(sight, move.steer, route),
  );
  const harm = harmOn(sight, incoming, wished);
  if (harm === 0) return move;

  for (const direction of isLoaded ? DIRECTIONS : []) {
    const from = placeFacing(sight, direction);
    const shot = shotFrom(sight, from, direction);
    const isFaced = direction === self.direction;
    if (!isFaced) shot.start = 1;
    const rest = incoming.filter(({ flight, isHostile }) => {
      const isHeadOn = flight.speedX * shot.speedX + flight.speedY * shot.speedY < 0;
      const met = isHostile && isHeadOn ? meeting(shot, [flight], CANCEL_REACH) : NEVER;
      return met === NEVER || (!isFaced && meeting(flight, [standing(from)], HIT_REACH) < 2);
    });
    if (rest.length === incoming.length) continue;
    const course = courseAlong(sight, isFaced ? stay : [{ direction, length: self.speed }]);
    if (harmOn(sight, rest, course) === 0 && isSafeShot(sight, from, direction))
      return { steer: isFaced ? null : direction, fire: true };
  }

  let [best, least] = [move, harm];
  for (const way of [stay, ...waysOut(sight)]) {
    const course = courseAlong(sight, way);
    const steer = way === stay ? null : (way[0]?.direction ?? null);
    const effort =
      way === stay
        ? 0
        : (course.at(-1)?.start ?? 0) + (steer === self.direction ? 0 : CHANGE_OF_MIND);
    const cost = harmOn(sight, incoming, course) + effort;
    if (cost < least) [best, least] = [{ steer, fire: move.fire && steer === null }, cost];
  }
  return best;
}

function harmOn({ self }: Sight, incoming: Incoming[], course: Course): number {
  let harm = 0;
  for (const { flight, strikesEagle } of incoming) {
    const hit = meeting(flight, course, HIT_REACH);
    if (hit === NEVER && strikesEagle) harm += EAGLE;
    if (hit < HORIZON && !isSurely(self, Flag.shielded)) harm += LIFE - hit;
  }
  return harm;
}

function stretchesOf(sight: Sight, steer: Direction, route: number[]): Stretch[] {
  const steps = route
    .slice(0, ROUTE_AHEAD)
    .flatMap((crossing, index) => stepBetween(sight, crossing, route[index + 1]) ?? []);
  const from = placeFacing(sight, steer);
  const toLane = distanceToNextLane(from, steer);
  const isBefore = toLane <= HALF_CELL / 2;
  if (steps[0] !== steer && !(isBefore && steer === sight.self.direction))
    return [{ direction: steer, length: sight.self.speed }];
  const rest = (isBefore ? steps : steps.slice(1)).map((direction) => ({
    direction,
    length: HALF_CELL,
  }));
  return [{ direction: steer, length: toLane }, ...rest];
}

/** Straight to a crossing nearby, and from there perhaps round a corner. */
function waysOut(sight: Sight): Stretch[][] {
  const ways: Stretch[][] = [];
  for (const direction of DIRECTIONS) {
    const from = placeFacing(sight, direction);
    const room = roomFor(sight, sight.self, from, direction, (ESCAPE_AHEAD + 1) * HALF_CELL);
    ways.push([{ direction, length: room }], [{ direction, length: 2 * sight.self.speed }]);
    for (let length = distanceToNextLane(from, direction); length <= room; length += HALF_CELL) {
      ways.push([{ direction, length }]);
      for (const side of [-1, 1])
        ways.push([
          { direction, length },
          { direction: turned(direction, side), length: 2 * HALF_CELL },
        ]);
    }
  }
  return ways;
}

/** The tank drives the stretches as far as there is room, and then stands, after any slide. */
function courseAlong(sight: Sight, stretches: Stretch[]): Course {
  const { self, terrain } = sight;
  const course: Course = [];
  let place: Point = stretches[0] ? placeFacing(sight, stretches[0].direction) : self;
  let time = 0;
  const drive = (direction: Direction, length: number, speed: number) => {
    const room = roomFor(sight, self, place, direction, length);
    course.push(leg(place, direction * 2, speed, time, time + room / speed));
    place = moved(place, direction, room);
    time += room / speed;
    return room === length;
  };
  const last = stretches.at(-1);
  if (
    stretches.every(({ direction, length }) => drive(direction, length, self.speed)) &&
    last &&
    tilesUnder(terrain, place, 1) & Tile.ice
  ) {
    const friction = unitsPerTick(sight.setup.tuning.iceFriction) / tanksInfo.ticksPerSecond;
    drive(last.direction, Math.round((self.speed * self.speed) / friction / 2), 0.7 * self.speed);
  }
  return [...course, standing(place, time)];
}
