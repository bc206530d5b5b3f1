/**
 * Every post and bonus within reach gets a cost in ticks, and the cheapest is the goal. Enemies
 * near the eagle come first, and the autopilot strays only as far as the others leave it time to
 * get back.
 */

import type { Direction } from "../../model/geometry.ts";
import { BONUS_KINDS, type BonusKind, Flag } from "../../model/snapshot.ts";
import { NEVER } from "./course.ts";
import { forEachPost } from "./posts.ts";
import { type Guard, isPartners, soonestAttack, straying, ticksToAttack } from "./priorities.ts";
import { isSafeShot } from "./safe-shot.ts";
import { crossingAt, placeOf, type Search } from "./search.ts";
import type { SeenTank } from "./sight.ts";
import type { Tolls } from "./tolls.ts";

/** The cost of each tick by which an enemy is less pressing than the most pressing. */
const URGENCY_WEIGHT = 1.1;
/** Ticks by which it may be further from the eagle than its own target is. */
const BEYOND_TARGET = 150;
/** Ticks taken off for keeping to the last decision, so that it does not dither. */
const SAME_TARGET = 35;
const SAME_POST = 15;
const SAME_BONUS = 40;
/** Ticks for a post from which it would have to hold its fire. */
const UNSAFE = 200;
/** These help only whoever takes them, so the second seat leaves them to the first. */
const PERSONAL: BonusKind[] = ["star", "tank", "pistol"];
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

type Post = Goal & { facing: Direction; enemy: SeenTank; mark: number };

export interface Outlook extends Guard {
  routes: Search;
  tolls: Tolls;
  last: Goal | undefined;
}

export function chooseGoal(outlook: Outlook): Goal | undefined {
  return [...bestPosts(outlook), ...bonuses(outlook)].sort(byCost)[0];
}

function byCost(one: Goal, other: Goal): number {
  return one.cost - other.cost;
}

function bestPosts(outlook: Outlook): Goal[] {
  const { sight, routes, tolls, last } = outlook;
  const soonest = soonestAttack(outlook);
  const posts: Post[] = [];
  for (const enemy of sight.enemies) {
    const attack = ticksToAttack(outlook, enemy);
    const spare = Math.min(soonestAttack(outlook, enemy), attack + BEYOND_TARGET);
    const base =
      URGENCY_WEIGHT * (attack - soonest) - (enemy.id === last?.target ? SAME_TARGET : 0);
    // The best post on each side of the enemy, since a shot may be safe from only one.
    const sides = new Map<Direction, Post>();
    forEachPost(sight, routes, enemy, (crossing, facing, mark, toHit) => {
      const kept = crossing === last?.crossing && facing === last.facing ? SAME_POST : 0;
      const cost = base + toHit + tolls.at(crossing) + straying(outlook, crossing, spare) - kept;
      if (cost >= (sides.get(facing)?.cost ?? NEVER)) return;
      sides.set(facing, { crossing, facing, target: enemy.id, cost, enemy, mark });
    });
    posts.push(...sides.values());
  }
  for (const post of posts.sort(byCost)) {
    const enemies = [{ ...post.enemy, ...placeOf(sight.terrain, post.mark) }];
    const imagined = { ...sight, enemies, others: enemies, bullets: [] };
    if (isSafeShot(imagined, placeOf(sight.terrain, post.crossing), post.facing)) break;
    post.cost += UNSAFE;
  }
  return posts;
}

function bonuses(outlook: Outlook): Goal[] {
  const { sight, routes, last } = outlook;
  return sight.bonuses.flatMap((bonus) => {
    const crossing = crossingAt(sight.terrain, bonus);
    const isKept = crossing === last?.crossing;
    const kind = BONUS_KINDS[bonus.variant] ?? "star";
    const isHostsDue = sight.player > 0 && sight.partner && PERSONAL.includes(kind);
    const isLeft = (isHostsDue || isPartners(sight, bonus)) && !(bonus.flags & Flag.expiring);
    if (routes.costTo(crossing) === NEVER || isLeft) return [];
    const worth = WORTH[kind] + (isKept ? SAME_BONUS : 0);
    // A drive for a bonus stops no enemy, so straying counts double.
    const detour =
      routes.costTo(crossing) + 2 * straying(outlook, crossing, soonestAttack(outlook));
    return [{ crossing, facing: null, target: null, cost: detour - worth }];
  });
}
