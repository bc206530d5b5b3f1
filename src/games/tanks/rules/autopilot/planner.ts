/**
 * Chooses a goal and a route to it, a few times a second, among the nearby crossings. If there is
 * none, it plans a long route toward the most urgent enemy.
 */

import type { Terrain } from "../../../../shared/snapshot.ts";
import { CELL, separation } from "../../model/geometry.ts";
import { manhattanDistance } from "../steps/lanes.ts";
import { CostMap } from "./cost-map.ts";
import { EagleDistances } from "./eagle-distances.ts";
import type { Goal, Plan } from "./follow-plan.ts";
import { chooseGoal, type PlanContext } from "./goals.ts";
import { ticksToAttack } from "./priorities.ts";
import { crossingAt, placeOf, Search, type Start } from "./search.ts";
import type { WorldView } from "./world-view.ts";

/** How many crossings a search may settle. */
const NEARBY = 500;
const FAR = 10_000;
/** Ticks. */
const PLAN_LASTS = 12;
const JOURNEY_LASTS = 90;
/** After this many ticks without a kill its caution fades, and after twice as many it is gone. */
const CAUTION_TICKS = 900;
/** How far from the eagle it hunts on a large map, and the ticks without a kill that end that. */
const GUARD_RADIUS = 10 * CELL;
const GUARD_TICKS = 2400;
/** A journey ends this near to its enemy, or to the eagle. */
const ARRIVED = 2 * CELL;
/** Weighted A*: overestimating the remaining cost keeps the search narrow. */
const HEURISTIC_WEIGHT = 2;

export class Planner {
  private readonly routes: Search;
  private readonly costMap: CostMap;
  private readonly distances: EagleDistances;

  constructor(terrain: Terrain) {
    this.routes = new Search(terrain);
    this.costMap = new CostMap(terrain);
    this.distances = new EagleDistances(terrain);
  }

  /** `quiet` is the number of ticks since an enemy was last destroyed. */
  plan(seen: WorldView, last: Goal | undefined, now: number, quiet: number): Plan {
    const { routes, costMap, distances } = this;
    distances.update(seen, now);
    costMap.update(seen);
    const world = withTargetsInRange(seen, quiet);
    routes.run([startOf(world)], costMap.stepCost(world), NEARBY);
    const caution = Math.min(Math.max(2 - quiet / CAUTION_TICKS, 0), 1);
    const context = { world, routes, costMap, distances, last, caution };
    const goal = chooseGoal(context);
    if (goal) return { goal, route: routes.routeTo(goal.crossing), until: now + PLAN_LASTS };
    const route = journey(context, seen.enemies.length > world.enemies.length);
    return { goal, route, until: now + (route.length > 0 ? JOURNEY_LASTS : PLAN_LASTS) };
  }
}

/** On a large map, ignores enemies far from the eagle: chasing one would let the others past. */
function withTargetsInRange(world: WorldView, quiet: number): WorldView {
  if (!world.setup.tuning.far || quiet > GUARD_TICKS) return world;
  const enemies = world.enemies.filter((enemy) => separation(enemy, world.eagle) <= GUARD_RADIUS);
  return { ...world, enemies };
}

function startOf({ terrain, self }: WorldView): Start {
  return { crossing: crossingAt(terrain, self), cost: 0, direction: self.direction };
}

/** If the enemy cannot be reached, the route leads as near to it as it can. */
function journey(context: PlanContext, isGuarding: boolean): number[] {
  const { world, routes, costMap } = context;
  const [enemy] = world.enemies.toSorted(
    (one, other) => ticksToAttack(context, one) - ticksToAttack(context, other),
  );
  const end = enemy ?? (isGuarding ? world.eagle : undefined);
  if (!end) return [];
  const remaining = (crossing: number) => {
    const distance = manhattanDistance(placeOf(world.terrain, crossing), end);
    return (HEURISTIC_WEIGHT * Math.max(distance - ARRIVED, 0)) / world.self.speed;
  };
  routes.run([startOf(world)], costMap.stepCost(world), FAR, remaining);
  return routes.routeTo(
    routes.reached.reduce((one, other) => (remaining(other) < remaining(one) ? other : one)),
  );
}
