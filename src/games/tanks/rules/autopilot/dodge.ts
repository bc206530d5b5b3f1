/**
 * Overrides a move that would end in a hit. It shoots the bullet down if it can, and otherwise
 * takes the shortest way out of its path. It gives up a life to block a bullet aimed at the eagle.
 */

import { DIRECTIONS } from "../../model/geometry.ts";
import { Flag } from "../../model/snapshot.ts";
import { CANCEL_REACH, HIT_REACH } from "../reach.ts";
import type { ShotTest } from "./aim.ts";
import { type Course, collisionTime, NEVER, standing } from "./course.ts";
import type { Move } from "./follow-plan.ts";
import { placeFacing, shotFrom } from "./forecast.ts";
import type { Incoming } from "./incoming.ts";
import { courseAlong, escapeRoutes, type Stretch, stretchesOf } from "./manoeuvres.ts";
import { type FieldView, hasLastingFlag } from "./world-view.ts";

/** Ticks. A hit that is further off can wait. */
const HORIZON = 36;
/** Ticks to turn and then fire. */
const TURN_AND_FIRE = 2;
/** Costs, in ticks of driving. */
const LIFE = 1000;
const EAGLE = 5000;
const TURN_COST = 3;

/** `isSafe` is null while the gun is not loaded. */
export function dodge(
  world: FieldView,
  incoming: Incoming[],
  move: Move,
  route: number[],
  isSafe: ShotTest | null,
): Move {
  if (incoming.length === 0) return move;
  const desired = move.steer === null ? stopping(world) : stretchesOf(world, move.steer, route);
  const harm = harmOn(world, incoming, courseAlong(world, desired));
  if (harm === 0) return move;
  return (isSafe && shootDown(world, incoming, isSafe)) || evade(world, incoming, harm) || move;
}

/** A tank that is moving may slide before it stands. */
function stopping({ self }: FieldView): Stretch[] {
  return self.flags & Flag.moving ? [{ direction: self.direction, length: 0 }] : [];
}

function shootDown(world: FieldView, incoming: Incoming[], isSafe: ShotTest): Move | null {
  const { self } = world;
  for (const direction of DIRECTIONS) {
    const isFaced = direction === self.direction;
    const from = placeFacing(world, direction);
    const shot = { ...shotFrom(world, from, direction), start: isFaced ? 0 : 1 };
    const cancelled = incoming.find(({ flight, isHostile }) => {
      const isHeadOn = flight.speedX * shot.speedX + flight.speedY * shot.speedY < 0;
      const isInTime =
        isFaced || collisionTime(flight, [standing(from)], HIT_REACH) >= TURN_AND_FIRE;
      return (
        isHostile && isHeadOn && isInTime && collisionTime(shot, [flight], CANCEL_REACH) < NEVER
      );
    });
    if (!cancelled) continue;
    const rest = incoming.filter((other) => other !== cancelled);
    const way = isFaced ? stopping(world) : [{ direction, length: self.speed }];
    if (harmOn(world, rest, courseAlong(world, way)) > 0) continue;
    if (isSafe(from, direction)) return { steer: isFaced ? null : direction, fire: true };
  }
  return null;
}

/** Null if nothing does less harm than `harm`. */
function evade(world: FieldView, incoming: Incoming[], harm: number): Move | null {
  const standingHarm = harmOn(world, incoming, courseAlong(world, stopping(world)));
  let best: Move | null = standingHarm < harm ? { steer: null, fire: false } : null;
  let least = Math.min(harm, standingHarm);
  for (const way of least > 0 ? escapeRoutes(world) : []) {
    const course = courseAlong(world, way);
    const steer = way[0]?.direction ?? null;
    const driving = course.at(-1)?.start ?? 0;
    const effort = driving + (steer === world.self.direction ? 0 : TURN_COST);
    const cost = harmOn(world, incoming, course) + effort;
    if (cost < least) [best, least] = [{ steer, fire: false }, cost];
  }
  return best;
}

function harmOn({ self }: FieldView, incoming: Incoming[], course: Course): number {
  let harm = 0;
  for (const { flight, strikesEagle } of incoming) {
    const hit = collisionTime(flight, course, HIT_REACH);
    if (hit === NEVER && strikesEagle) harm += EAGLE;
    if (hit < HORIZON && !hasLastingFlag(self, Flag.shielded)) harm += LIFE - hit;
  }
  return harm;
}
