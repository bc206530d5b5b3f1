/** How urgent each enemy is, and so how far from the eagle the autopilot may go. */

import type { Point } from "../../../../shared/geometry.ts";
import { Flag } from "../../model/snapshot.ts";
import { manhattanDistance } from "../steps/lanes.ts";
import type { EagleDistances } from "./eagle-distances.ts";
import {
  type DefenceView,
  type FieldView,
  hasLastingFlag,
  type SeenPartner,
  type SeenTank,
} from "./world-view.ts";

/** Ticks by which an enemy is less urgent. */
const FROZEN = 180;
const APPEARING = 50;
const NEARER_TO_PARTNER = 80;
/** Ticks by which it is more urgent, for each hit that it would survive. */
const ARMOUR = 30;
/** A partner who has been idle for this many ticks is not counted on. */
const PARTNER_ABSENT = 150;
/** Ticks by which it may be late back at the eagle. */
const GRACE = 60;

export interface DefenceContext {
  world: DefenceView;
  distances: EagleDistances;
  /** The cost of each tick of lateness beyond GRACE. */
  caution: number;
}

export function ticksToAttack({ world, distances }: DefenceContext, enemy: SeenTank): number {
  const held = hasLastingFlag(enemy, Flag.frozen)
    ? FROZEN
    : enemy.flags & Flag.appearing
      ? APPEARING
      : 0;
  const shared = nearerPartners(world, enemy) * NEARER_TO_PARTNER;
  return distances.ticksToAttack(world, enemy) + held + shared - ARMOUR * (enemy.hitsLeft - 1);
}

export function activePartners({ partners }: FieldView): SeenPartner[] {
  return partners.filter(({ idle }) => idle <= PARTNER_ABSENT);
}

/** Leaving each enemy and bonus to those who are nearer is what spreads a party out. */
export function nearerPartners(world: FieldView, place: Point): number {
  const own = manhattanDistance(world.self, place);
  return activePartners(world).filter((partner) => manhattanDistance(partner, place) < own).length;
}

export function soonestAttack(context: DefenceContext, except?: SeenTank): number {
  const enemies = context.world.enemies.filter((enemy) => enemy !== except);
  return Math.min(...enemies.map((enemy) => ticksToAttack(context, enemy)));
}

/** The cost of being at `crossing` when an attack could come in `spare` ticks. */
export function strayCost(
  { world, distances, caution }: DefenceContext,
  crossing: number,
  spare: number,
): number {
  return caution * Math.max(distances.ticksToReturn(world, crossing) - GRACE - spare, 0);
}
