/**
 * Chooses a goal and a route to it, a few times a second. It looks only at the crossings nearby.
 * With nothing to do there, it sets out on a journey toward the most pressing enemy.
 */

import type { Terrain } from "../../../../shared/snapshot.ts";
import { CELL, separation } from "../../model/geometry.ts";
import { distanceByLanes } from "../steps/lanes.ts";
import { EagleWatch } from "./eagle-watch.ts";
import { chooseGoal, type Goal, type Outlook } from "./goals.ts";
import { ticksToAttack } from "./priorities.ts";
import { crossingAt, placeOf, Search, type Start } from "./search.ts";
import type { Sight } from "./sight.ts";
import { Tolls } from "./tolls.ts";

/** How many crossings a search may settle. */
const NEARBY = 500;
const FAR = 10_000;
/** Ticks. */
const PLAN_LASTS = 12;
const JOURNEY_LASTS = 90;
/** After this many ticks without a kill its caution fades, and after twice as many it is gone. */
const TIMEOUT_SECONDS = 900;
/** How far from the eagle it hunts on a large map, and the ticks without a kill that end that. */
const GUARDED = 10 * CELL;
const SIEGE = 2400;
/** A journey ends this near to its enemy, or to the eagle. */
const ARRIVED = 2 * CELL;
/** Overrating what is left of a journey keeps its search narrow. */
const EAGERNESS = 2;

export interface Plan {
  goal: Goal | undefined;
  /** The crossings still to drive through. */
  route: number[];
  until: number;
}

export class Planner {
  private readonly routes: Search;
  private readonly tolls: Tolls;
  private readonly watch: EagleWatch;

  constructor(terrain: Terrain) {
    this.routes = new Search(terrain);
    this.tolls = new Tolls(terrain);
    this.watch = new EagleWatch(terrain);
  }

  /** `quiet` is the number of ticks since an enemy was last destroyed. */
  plan(seen: Sight, last: Goal | undefined, now: number, quiet: number): Plan {
    const { routes, tolls, watch } = this;
    watch.update(seen, now);
    tolls.update(seen);
    const sight = withQuarry(seen, quiet);
    routes.run([startOf(sight)], tolls.stepCost(sight), NEARBY);
    const caution = Math.min(Math.max(2 - quiet / TIMEOUT_SECONDS, 0), 1);
    const outlook = { sight, routes, tolls, watch, last, caution };
    const goal = chooseGoal(outlook);
    if (goal) return { goal, route: routes.routeTo(goal.crossing), until: now + PLAN_LASTS };
    const route = journey(outlook, seen.enemies.length > sight.enemies.length);
    return { goal, route, until: now + (route.length > 0 ? JOURNEY_LASTS : PLAN_LASTS) };
  }
}

/** On a large map, a guard who drives out to meet one enemy lets the others past. */
function withQuarry(sight: Sight, quiet: number): Sight {
  if (!sight.setup.tuning.far || quiet > SIEGE) return sight;
  const enemies = sight.enemies.filter((enemy) => separation(enemy, sight.eagle) <= GUARDED);
  return { ...sight, enemies };
}

function startOf({ terrain, self }: Sight): Start {
  return { crossing: crossingAt(terrain, self), cost: 0, direction: self.direction };
}

/** If the enemy cannot be reached, the route leads as near to it as it can. */
function journey(outlook: Outlook, isGuarding: boolean): number[] {
  const { sight, routes, tolls } = outlook;
  const [enemy] = sight.enemies.toSorted(
    (one, other) => ticksToAttack(outlook, one) - ticksToAttack(outlook, other),
  );
  const end = enemy ?? (isGuarding ? sight.eagle : undefined);
  if (!end) return [];
  const remaining = (crossing: number) => {
    const distance = distanceByLanes(placeOf(sight.terrain, crossing), end);
    return (EAGERNESS * Math.max(distance - ARRIVED, 0)) / sight.self.speed;
  };
  routes.run([startOf(sight)], tolls.stepCost(sight), FAR, remaining);
  return routes.routeTo(
    routes.reached.reduce((one, other) => (remaining(other) < remaining(one) ? other : one)),
  );
}
