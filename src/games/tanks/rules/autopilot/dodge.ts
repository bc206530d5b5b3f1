/**
 * Overrules a move that would end in a hit. It shoots the bullet down if it can, and otherwise
 * takes the shortest way out of its path. A bullet bound for the eagle is worth a life to block.
 */

import { DIRECTIONS } from "../../model/geometry.ts";
import { Flag } from "../../model/snapshot.ts";
import { CANCEL_REACH, HIT_REACH } from "../reach.ts";
import { type Course, meeting, NEVER, standing } from "./course.ts";
import type { Move } from "./follow-plan.ts";
import { placeFacing, shotFrom } from "./forecast.ts";
import type { Incoming } from "./incoming.ts";
import { courseAlong, type Stretch, stretchesOf, waysOut } from "./manoeuvres.ts";
import { isSafeShot } from "./safe-shot.ts";
import { isSurely, type Sight } from "./sight.ts";

/** Ticks. A hit that is further off can wait. */
const HORIZON = 36;
/** Ticks to turn and then fire. */
const TURN_AND_FIRE = 2;
/** Harm, on the scale on which driving costs one a tick. */
const LIFE = 1000;
const EAGLE = 5000;
const CHANGE_OF_MIND = 3;

export function dodge(
  sight: Sight,
  incoming: Incoming[],
  move: Move,
  route: number[],
  isLoaded: boolean,
): Move {
  if (incoming.length === 0) return move;
  const wish = move.steer === null ? stopping(sight) : stretchesOf(sight, move.steer, route);
  const harm = harmOn(sight, incoming, courseAlong(sight, wish));
  if (harm === 0) return move;
  return (isLoaded && shootDown(sight, incoming)) || evade(sight, incoming, harm) || move;
}

/** A tank that is moving may slide before it stands. */
function stopping({ self }: Sight): Stretch[] {
  return self.flags & Flag.moving ? [{ direction: self.direction, length: 0 }] : [];
}

function shootDown(sight: Sight, incoming: Incoming[]): Move | null {
  const { self } = sight;
  for (const direction of DIRECTIONS) {
    const isFaced = direction === self.direction;
    const from = placeFacing(sight, direction);
    const shot = { ...shotFrom(sight, from, direction), start: isFaced ? 0 : 1 };
    const cancelled = incoming.find(({ flight, isHostile }) => {
      const isHeadOn = flight.speedX * shot.speedX + flight.speedY * shot.speedY < 0;
      const isInTime = isFaced || meeting(flight, [standing(from)], HIT_REACH) >= TURN_AND_FIRE;
      return isHostile && isHeadOn && isInTime && meeting(shot, [flight], CANCEL_REACH) < NEVER;
    });
    if (!cancelled) continue;
    const rest = incoming.filter((other) => other !== cancelled);
    const way = isFaced ? stopping(sight) : [{ direction, length: self.speed }];
    if (harmOn(sight, rest, courseAlong(sight, way)) > 0) continue;
    if (isSafeShot(sight, from, direction))
      return { steer: isFaced ? null : direction, fire: true };
  }
  return null;
}

/** Null if nothing does less harm than `harm`. */
function evade(sight: Sight, incoming: Incoming[], harm: number): Move | null {
  const standingHarm = harmOn(sight, incoming, courseAlong(sight, stopping(sight)));
  let best: Move | null = standingHarm < harm ? { steer: null, fire: false } : null;
  let least = Math.min(harm, standingHarm);
  for (const way of least > 0 ? waysOut(sight) : []) {
    const course = courseAlong(sight, way);
    const steer = way[0]?.direction ?? null;
    const driving = course.at(-1)?.start ?? 0;
    const effort = driving + (steer === sight.self.direction ? 0 : CHANGE_OF_MIND);
    const cost = harmOn(sight, incoming, course) + effort;
    if (cost < least) [best, least] = [{ steer, fire: false }, cost];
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
