/** A manoeuvre is the next second of driving, as a few straight stretches. */

import type { Point } from "../../../../shared/geometry.ts";
import { DIRECTIONS, type Direction, HALF_CELL, moved, turned } from "../../model/geometry.ts";
import { Tile, tilesUnder } from "../../model/terrain.ts";
import { distanceToNextLane } from "../steps/lanes.ts";
import { frictionOf } from "../units.ts";
import { type Course, leg, standing } from "./course.ts";
import { stepBetween } from "./follow-plan.ts";
import { clearanceFor, placeFacing } from "./forecast.ts";
import type { FieldView } from "./world-view.ts";

/** Lookahead in crossings, along the route and along an escape route. */
const ROUTE_AHEAD = 4;
const ESCAPE_AHEAD = 3;
/** The share of its speed at which a sliding tank covers most of the slide. */
const SLIDING_PACE = 0.7;

export interface Stretch {
  direction: Direction;
  length: number;
}

/** What steering this way leads to: the start of the route, or else just a turn on the spot. */
export function stretchesOf(world: FieldView, steer: Direction, route: number[]): Stretch[] {
  const steps = route
    .slice(0, ROUTE_AHEAD)
    .flatMap((crossing, index) => stepBetween(world, crossing, route[index + 1]) ?? []);
  const from = placeFacing(world, steer);
  const toLane = distanceToNextLane(from, steer);
  const isBefore = toLane <= HALF_CELL / 2;
  if (steps[0] !== steer && !(isBefore && steer === world.self.direction))
    return [{ direction: steer, length: world.self.speed }];
  const rest = (isBefore ? steps : steps.slice(1)).map((direction) => ({
    direction,
    length: HALF_CELL,
  }));
  return [{ direction: steer, length: toLane }, ...rest];
}

/** Straight to a crossing nearby, and from there perhaps round a corner. */
export function escapeRoutes(world: FieldView): Stretch[][] {
  const ways: Stretch[][] = [];
  for (const direction of DIRECTIONS) {
    const from = placeFacing(world, direction);
    const room = clearanceFor(world, world.self, from, direction, (ESCAPE_AHEAD + 1) * HALF_CELL);
    ways.push([{ direction, length: room }], [{ direction, length: 2 * world.self.speed }]);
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
export function courseAlong(world: FieldView, stretches: Stretch[]): Course {
  const { self, terrain } = world;
  const course: Course = [];
  let place: Point = stretches[0] ? placeFacing(world, stretches[0].direction) : self;
  let time = 0;
  const drive = (direction: Direction, length: number, speed: number) => {
    const room = clearanceFor(world, self, place, direction, length);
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
    const friction = frictionOf(world.setup.tuning);
    drive(
      last.direction,
      Math.round((self.speed * self.speed) / friction / 2),
      SLIDING_PACE * self.speed,
    );
  }
  return [...course, standing(place, time)];
}
