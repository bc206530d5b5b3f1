/**
 * How pressing each enemy is, and how far from the eagle that lets the autopilot go. What is nearer
 * to the partner is the partner's, unless it cannot wait.
 */

import type { Point } from "../../../../shared/geometry.ts";
import { Flag } from "../../model/snapshot.ts";
import { distanceByLanes } from "../steps/lanes.ts";
import type { EagleWatch } from "./eagle-watch.ts";
import { isSurely, type SeenTank, type Sight } from "./sight.ts";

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

export interface Guard {
  sight: Sight;
  watch: EagleWatch;
  /** The cost of each tick by which it would be later than that. */
  caution: number;
}

export function ticksToAttack({ sight, watch }: Guard, enemy: SeenTank): number {
  const held = isSurely(enemy, Flag.frozen) ? FROZEN : enemy.flags & Flag.appearing ? APPEARING : 0;
  const shared = isPartners(sight, enemy) ? NEARER_TO_PARTNER : 0;
  return watch.ticksToAttack(sight, enemy) + held + shared - ARMOUR * (enemy.hitsLeft - 1);
}

export function isPartners({ self, partner, partnerIdle }: Sight, place: Point): boolean {
  if (!partner || partnerIdle > PARTNER_ABSENT) return false;
  return distanceByLanes(partner, place) < distanceByLanes(self, place);
}

export function soonestAttack(guard: Guard, except?: SeenTank): number {
  const enemies = guard.sight.enemies.filter((enemy) => enemy !== except);
  return Math.min(...enemies.map((enemy) => ticksToAttack(guard, enemy)));
}

/** The cost of being at `crossing` when an attack could come in `spare` ticks. */
export function straying(
  { sight, watch, caution }: Guard,
  crossing: number,
  spare: number,
): number {
  return caution * Math.max(watch.ticksToReturn(sight, crossing) - GRACE - spare, 0);
}
