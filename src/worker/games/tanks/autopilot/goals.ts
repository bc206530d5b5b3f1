/**
 * Every post and bonus within reach gets a cost in ticks, and the cheapest is the goal. Enemies
 * near the eagle come first, and the autopilot strays only as far as the others leave it time to
 * get back. What is nearer to the partner is the partner's, unless it cannot wait.
 */

import type { Direction } from "../../../../shared/games/tanks/geometry.ts";
import { BONUS_KINDS, type BonusKind, Flag } from "../../../../shared/games/tanks/snapshot.ts";
import { NEVER } from "./course.ts";
import type { EagleWatch } from "./eagle-watch.ts";
import { forEachPost } from "./posts.ts";
import { isSafeShot } from "./safe-shot.ts";
import { crossingAt, distanceByLanes, placeOf, type Search } from "./search.ts";
import { isSurely, type SeenTank, type Sight } from "./sight.ts";
import type { Tolls } from "./tolls.ts";

/** The cost of each tick by which an enemy is less pressing than the most pressing. */
const URGENCY_WEIGHT = 0.7;
/** Ticks by which an enemy is less pressing. */
const FROZEN = 180;
const APPEARING = 50;
const NEARER_TO_PARTNER = 80;
/** Ticks: how late it may get back to the eagle, and how far it may go beyond its own target. */
const GRACE = 60;
const BEYOND_TARGET = 150;
/** Ticks taken off for keeping to the last decision, so that it does not dither. */
const SAME_TARGET = 35;
const SAME_POST = 15;
const SAME_BONUS = 40;
/** Ticks for a post from which it would have to hold its fire. */
const UNSAFE = 90;
const POSTS_TRIED = 4;
/** Ticks of driving that a bonus is worth. */
const WORTH: Record<BonusKind, number> = {
  helmet: 100,
  clock: 220,
  shovel: 200,
  star: 250,
  grenade: 250,
  tank: 200,
  pistol: 350,
};

export interface Goal {
  crossing: number;
  /** Which way to face there, and the id of the enemy to be shot. */
  facing: Direction | null;
  target: number | null;
  cost: number;
}

export interface Outlook {
  sight: Sight;
  routes: Search;
  tolls: Tolls;
  watch: EagleWatch;
  last: Goal | undefined;
  /** The cost of each tick by which it would be late back at the eagle. */
  caution: number;
}

export function chooseGoal(outlook: Outlook): Goal | undefined {
  return [...bestPosts(outlook), ...bonuses(outlook)].sort(byCost)[0];
}

export function ticksToAttack({ sight, watch }: Outlook, enemy: SeenTank): number {
  const { self, partner } = sight;
  const held = isSurely(enemy, Flag.frozen) ? FROZEN : enemy.flags & Flag.appearing ? APPEARING : 0;
  const isPartners = partner && distanceByLanes(partner, enemy) < distanceByLanes(self, enemy);
  return watch.ticksToAttack(sight, enemy) + held + (isPartners ? NEARER_TO_PARTNER : 0);
}

function byCost(one: Goal, other: Goal): number {
  return one.cost - other.cost;
}

function soonestAttack(outlook: Outlook, except?: SeenTank): number {
  const enemies = outlook.sight.enemies.filter((enemy) => enemy !== except);
  return Math.min(...enemies.map((enemy) => ticksToAttack(outlook, enemy)));
}

function straying({ sight, watch, caution }: Outlook, crossing: number, spare: number): number {
  return caution * Math.max(watch.ticksToReturn(sight, crossing) - GRACE - spare, 0);
}

function bestPosts(outlook: Outlook): Goal[] {
  const { sight, routes, tolls, last } = outlook;
  const soonest = soonestAttack(outlook);
  const posts: (Goal & { facing: Direction; enemy: SeenTank; mark: number })[] = [];
  for (const enemy of sight.enemies) {
    const attack = ticksToAttack(outlook, enemy);
    const spare = Math.min(soonestAttack(outlook, enemy), attack + BEYOND_TARGET);
    const base =
      URGENCY_WEIGHT * (attack - soonest) - (enemy.id === last?.target ? SAME_TARGET : 0);
    forEachPost(sight, routes, enemy, (crossing, facing, mark, toHit) => {
      const kept = crossing === last?.crossing && facing === last.facing ? SAME_POST : 0;
      const cost = base + toHit + tolls.at(crossing) + straying(outlook, crossing, spare) - kept;
      if (cost >= (posts[POSTS_TRIED - 1]?.cost ?? NEVER)) return;
      posts.push({ crossing, facing, target: enemy.id, cost, enemy, mark });
      posts.sort(byCost).splice(POSTS_TRIED);
    });
  }
  for (const post of posts) {
    const enemies = [{ ...post.enemy, ...placeOf(sight.terrain, post.mark) }];
    const imagined = { ...sight, enemies, others: enemies, bullets: [] };
    if (isSafeShot(imagined, placeOf(sight.terrain, post.crossing), post.facing)) return [post];
    post.cost += UNSAFE;
  }
  return posts;
}

function bonuses(outlook: Outlook): Goal[] {
  const { sight, routes, last } = outlook;
  const { self, partner, terrain } = sight;
  return sight.bonuses.flatMap((bonus) => {
    const crossing = crossingAt(terrain, bonus);
    const isKept = crossing === last?.crossing;
    const isPartners = partner && distanceByLanes(partner, bonus) < distanceByLanes(self, bonus);
    if (routes.costTo(crossing) === NEVER || (isPartners && !(bonus.flags & Flag.expiring)))
      return [];
    const worth = WORTH[BONUS_KINDS[bonus.variant] ?? "star"] + (isKept ? SAME_BONUS : 0);
    // A drive for a bonus stops no enemy, so straying counts double.
    const detour =
      routes.costTo(crossing) + 2 * straying(outlook, crossing, soonestAttack(outlook));
    return [{ crossing, facing: null, target: null, cost: detour - worth }];
  });
}
