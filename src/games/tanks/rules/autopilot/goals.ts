/**
 * Gives each reachable firing position and bonus a cost in ticks, and picks the cheapest. Enemies
 * near the eagle come first, and going too far to return in time is penalised.
 */

import type { Direction } from "../../model/geometry.ts";
import { BONUS_KINDS, type BonusKind, Flag } from "../../model/snapshot.ts";
import type { CostMap } from "./cost-map.ts";
import { NEVER } from "./course.ts";
import { forEachFiringPosition } from "./firing-positions.ts";
import type { Goal } from "./follow-plan.ts";
import {
  type DefenceContext,
  nearerPartners,
  soonestAttack,
  strayCost,
  ticksToAttack,
} from "./priorities.ts";
import { isSafeShot } from "./safe-shot.ts";
import { crossingAt, placeOf, type Search } from "./search.ts";
import type { SeenTank, WorldView } from "./world-view.ts";

/** The cost of each tick by which an enemy is less urgent than the most urgent. */
const URGENCY_WEIGHT = 1.1;
/** Ticks by which it may be further from the eagle than its own target is. */
const BEYOND_TARGET = 150;
/** Hysteresis: ticks taken off the cost of the previous choice. */
const SAME_TARGET = 35;
const SAME_POSITION = 15;
const SAME_BONUS = 40;
/** Ticks added for a position from which the shot is unsafe. */
const UNSAFE = 200;
/** These help only whoever takes them, so the other seats leave them to the first. */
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

type FiringPosition = Goal & { facing: Direction; enemy: SeenTank; aimPoint: number };

export interface PlanContext extends DefenceContext {
  world: WorldView;
  routes: Search;
  costMap: CostMap;
  last: Goal | undefined;
}

export function chooseGoal(context: PlanContext): Goal | undefined {
  return [...bestFiringPositions(context), ...bonuses(context)].sort(byCost)[0];
}

function byCost(one: Goal, other: Goal): number {
  return one.cost - other.cost;
}

function bestFiringPositions(context: PlanContext): Goal[] {
  const { world, routes, costMap, last } = context;
  const soonest = soonestAttack(context);
  const posts: FiringPosition[] = [];
  for (const enemy of world.enemies) {
    const attack = ticksToAttack(context, enemy);
    const spare = Math.min(soonestAttack(context, enemy), attack + BEYOND_TARGET);
    const base =
      URGENCY_WEIGHT * (attack - soonest) - (enemy.id === last?.target ? SAME_TARGET : 0);
    // The best position on each side of the enemy, since a shot may be safe from only one.
    const sides = new Map<Direction, FiringPosition>();
    forEachFiringPosition(world, routes, enemy, (crossing, facing, aimPoint, toHit) => {
      const kept = crossing === last?.crossing && facing === last.facing ? SAME_POSITION : 0;
      const cost = base + toHit + costMap.at(crossing) + strayCost(context, crossing, spare) - kept;
      if (cost >= (sides.get(facing)?.cost ?? NEVER)) return;
      sides.set(facing, { crossing, facing, target: enemy.id, cost, enemy, aimPoint });
    });
    posts.push(...sides.values());
  }
  for (const post of posts.sort(byCost)) {
    const enemies = [{ ...post.enemy, ...placeOf(world.terrain, post.aimPoint) }];
    const imagined = { ...world, enemies, others: enemies, bullets: [] };
    if (isSafeShot(imagined, placeOf(world.terrain, post.crossing), post.facing)) break;
    post.cost += UNSAFE;
  }
  return posts;
}

function bonuses(context: PlanContext): Goal[] {
  const { world, routes, last } = context;
  const isFirstPlayerAbout = world.partners.some(({ player }) => player === 0);
  return world.bonuses.flatMap((bonus) => {
    const crossing = crossingAt(world.terrain, bonus);
    const isKept = crossing === last?.crossing;
    const kind = BONUS_KINDS[bonus.variant] ?? "star";
    const isForFirstPlayer = isFirstPlayerAbout && PERSONAL.includes(kind);
    const isLeft =
      (isForFirstPlayer || nearerPartners(world, bonus) > 0) && !(bonus.flags & Flag.expiring);
    if (routes.costTo(crossing) === NEVER || isLeft) return [];
    const worth = WORTH[kind] + (isKept ? SAME_BONUS : 0);
    // A drive for a bonus stops no enemy, so straying counts double.
    const detour =
      routes.costTo(crossing) + 2 * strayCost(context, crossing, soonestAttack(context));
    return [{ crossing, facing: null, target: null, cost: detour - worth }];
  });
}
