/** Chooses a goal and a route to it, a few times a second. Getting out of danger comes first. */

import type { Terrain } from "../../../../../shared/snapshot.ts";
import { teamOf } from "../../../../../shared/standings.ts";
import { below, pick, type Random } from "../../../../../worker/core/random.ts";
import type { ContestSetup } from "../../../model/contest/setup.ts";
import { centreOf } from "../../../model/geometry.ts";
import { CostMap } from "../cost-map.ts";
import { NEVER } from "../course.ts";
import { advance, type Goal, type Plan } from "../follow-plan.ts";
import { crossingAt, Search } from "../search.ts";
import { escapeCost, escapeGoal, isDangerous } from "./escape.ts";
import { bonusGoals, cheapest, driveTo, type GoalContext, huntGoal } from "./goals.ts";
import type { ContestView } from "./senses.ts";
import type { Skill } from "./skill.ts";
import { Teamwork } from "./teamwork.ts";
import type { Whims } from "./whims.ts";

/** Ticks, to twice as many: the spread keeps four computers from all planning in one tick. */
const PLAN_LASTS = 10;
/** After this many ticks at one crossing it tries somewhere else, which ends a standoff. */
const PATIENCE = 170;
/** The least and most ticks of driving to a place picked at random. */
const STROLL = { least: 25, most: 90 };

export class RivalPlanner {
  private readonly routes: Search;
  private readonly costMap: CostMap;
  private readonly teamwork: Teamwork | undefined;
  private plan: Plan | null = null;
  private stroll: { crossing: number; until: number } | null = null;
  private stay = { crossing: -1, since: 0 };

  constructor(
    { map }: ContestSetup,
    seat: number,
    terrain: Terrain,
    private readonly skill: Skill,
    private readonly random: Random,
  ) {
    this.routes = new Search(terrain);
    this.costMap = new CostMap(terrain);
    const eagles = map.eagles.map(centreOf);
    const [own, other] = teamOf(seat) === 0 ? eagles : eagles.reverse();
    this.teamwork = own && other && new Teamwork(terrain, own, other);
  }

  planFor(view: ContestView, whims: Whims, now: number): Plan {
    const { plan, routes, costMap, skill } = this;
    const crossing = crossingAt(view.terrain, view.self);
    if (crossing !== this.stay.crossing || isBesieging(plan)) this.stay = { crossing, since: now };
    if (plan && now < plan.until && advance(view, plan)) return plan;

    costMap.update(view);
    const isEscaping = isDangerous(view, view.self);
    const stepCost = isEscaping ? escapeCost(view, costMap) : costMap.stepCost(view);
    routes.run([{ crossing, cost: 0, direction: view.self.direction }], stepCost, NEVER);
    const context = { view, routes, costMap, skill, whims, last: plan?.goal };
    const goal =
      (isEscaping ? escapeGoal(context) : undefined) ??
      this.strollGoal(context, now) ??
      this.fightGoal(context, now);
    const route = goal ? routes.routeTo(goal.crossing) : [];
    this.plan = { goal, route, until: now + PLAN_LASTS + below(this.random, PLAN_LASTS) };
    return this.plan;
  }

  private fightGoal(context: GoalContext, now: number): Goal | undefined {
    if (this.teamwork) return this.teamwork.chooseGoal(context, now);
    const hunts = context.view.enemies.map((rival) => huntGoal(context, rival));
    return cheapest([...hunts, ...bonusGoals(context)]);
  }

  private strollGoal({ routes, whims }: GoalContext, now: number): Goal | undefined {
    const { stroll, stay } = this;
    if (stroll && now < stroll.until && routes.costTo(stroll.crossing) < NEVER) {
      return driveTo(stroll.crossing);
    }
    if (!whims.wanders && now - stay.since < PATIENCE) return undefined;
    const near = routes.reached.filter((crossing) => {
      const cost = routes.costTo(crossing);
      return cost >= STROLL.least && cost <= STROLL.most;
    });
    const crossing = pick(this.random, near);
    if (crossing === undefined) return undefined;
    this.stroll = { crossing, until: now + routes.costTo(crossing) };
    return driveTo(crossing);
  }
}

/** Whether it has reached its place for shooting at the other eagle. */
export function isBesieging(plan: Plan | null): boolean {
  return plan?.route.length === 1 && plan.goal?.target === null && plan.goal.facing !== null;
}
