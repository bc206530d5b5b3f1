/**
 * How urgent each enemy is, and so how far from the eagle the autopilot may go. Enemies nearer to
 * the partner count as less urgent.
 */

import type { Point } from "../../../../shared/geometry.ts";
import { Flag } from "../../model/snapshot.ts";
import { manhattanDistance } from "../steps/lanes.ts";
import type { EagleDistances } from "./eagle-distances.ts";
import { hasLastingFlag, type Perception, type SeenTank } from "./perception.ts";

/** Ticks by which an enemy is less pressing. */
const FROZEN = 180;
const APPEARING = 50;
const NEARER_TO_PARTNER = 80;
/** Ticks by which it is more pressing, for each hit that it would survive. */
const ARMOUR = 30;
/** A partner who has been idle for this many ticks is not counted on. */
const PARTNER_ABSENT = 150;
/** Ticks by which it may be late back at the eagle. */
const GRACE = 60;

export interface DefenceContext {
  perception: Perception;
  eagleDistances: EagleDistances;
  /** The cost of each tick of lateness beyond GRACE. */
  caution: number;
}

export function ticksToAttack(
  { perception, eagleDistances }: DefenceContext,
  enemy: SeenTank,
): number {
  const held = hasLastingFlag(enemy, Flag.frozen)
    ? FROZEN
    : enemy.flags & Flag.appearing
      ? APPEARING
      : 0;
  const shared = isNearerPartner(perception, enemy) ? NEARER_TO_PARTNER : 0;
  return (
    eagleDistances.ticksToAttack(perception, enemy) + held + shared - ARMOUR * (enemy.hitsLeft - 1)
  );
}

export function isNearerPartner({ self, partner, partnerIdle }: Perception, place: Point): boolean {
  if (!partner || partnerIdle > PARTNER_ABSENT) return false;
  return manhattanDistance(partner, place) < manhattanDistance(self, place);
}

export function soonestAttack(guard: DefenceContext, except?: SeenTank): number {
  const enemies = guard.perception.enemies.filter((enemy) => enemy !== except);
  return Math.min(...enemies.map((enemy) => ticksToAttack(guard, enemy)));
}

/** The cost of being at `crossing` when an attack could come in `spare` ticks. */
export function strayCost(
  { perception, eagleDistances, caution }: DefenceContext,
  crossing: number,
  spare: number,
): number {
  return caution * Math.max(eagleDistances.ticksToReturn(perception, crossing) - GRACE - spare, 0);
}
