/** The places worth driving to in a contest, each with a cost in ticks. */

import { turned } from "../../../model/geometry.ts";
import { Flag } from "../../../model/snapshot.ts";
import type { CostMap } from "../cost-map.ts";
import { NEVER } from "../course.ts";
import { forEachFiringPosition } from "../firing-positions.ts";
import type { Goal } from "../follow-plan.ts";
import { nearerPartners } from "../priorities.ts";
import { crossingAt, type Search } from "../search.ts";
import { hasLastingFlag } from "../world-view.ts";
import type { ContestView, SeenRival } from "./senses.ts";
import type { Skill } from "./skill.ts";
import type { Whims } from "./whims.ts";

/** Hysteresis: ticks taken off the cost of the previous choice. */
const SAME_TARGET = 30;
export const SAME_POSITION = 15;
/** Ticks taken off for each bout that a rival has won, and added for one who is shielded. */
const PER_WIN = 12;
const SHIELDED = 200;
/** Ticks of driving that a bonus is worth. */
const BONUS_WORTH = 110;

export interface GoalContext {
  view: ContestView;
  routes: Search;
  costMap: CostMap;
  skill: Skill;
  whims: Whims;
  last: Goal | undefined;
}

export function cheapest(goals: (Goal | undefined)[]): Goal | undefined {
  return goals.reduce(
    (best, goal) => (goal && goal.cost < (best?.cost ?? NEVER) ? goal : best),
    undefined,
  );
}

export function driveTo(crossing: number, cost = 0): Goal {
  return { crossing, facing: null, target: null, cost };
}

/** The best position from which to shoot a rival. `extraCost` is for standing at a crossing. */
export function huntGoal(
  { view, routes, costMap, skill, whims, last }: GoalContext,
  rival: SeenRival,
  extraCost: (crossing: number) => number = () => 0,
): Goal | undefined {
  const base =
    (whims.seatBias[rival.player] ?? 0) +
    (hasLastingFlag(rival, Flag.shielded) ? SHIELDED : 0) -
    (view.hud.players[rival.player]?.wins ?? 0) * PER_WIN -
    (rival.id === last?.target ? SAME_TARGET : 0);
  let best: Goal | undefined;
  forEachFiringPosition(view, routes, rival, (crossing, facing, _, toHit) => {
    const kept = crossing === last?.crossing && facing === last.facing ? SAME_POSITION : 0;
    const exposure = facing === turned(rival.direction, 2) ? skill.flanking : 0;
    const cost = base + toHit + exposure + costMap.at(crossing) + extraCost(crossing) - kept;
    if (cost < (best?.cost ?? NEVER)) best = { crossing, facing, target: rival.id, cost };
  });
  return best;
}

export function bonusGoals({ view, routes, whims, last }: GoalContext): Goal[] {
  return view.bonuses
    .filter((bonus) => nearerPartners(view, bonus) === 0)
    .map((bonus) => {
      const crossing = crossingAt(view.terrain, bonus);
      const worth = BONUS_WORTH + (crossing === last?.crossing ? SAME_TARGET : 0);
      return driveTo(crossing, routes.costTo(crossing) + whims.bonusBias - worth);
    });
}
