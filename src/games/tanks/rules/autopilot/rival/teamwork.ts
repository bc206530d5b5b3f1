/**
 * Chooses between raiding and defending in teams. Whichever mate is nearer to their eagle defends
 * it, so the computer takes the job that a person leaves. Alone, it raids if it would win the race.
 */

import type { Point } from "../../../../../shared/geometry.ts";
import type { Terrain } from "../../../../../shared/snapshot.ts";
import { teamOf } from "../../../../../shared/standings.ts";
import { ticks } from "../../../../../shared/time.ts";
import { turned } from "../../../model/geometry.ts";
import { NEVER } from "../course.ts";
import { EagleDistances, firingPlaces } from "../eagle-distances.ts";
import type { Goal } from "../follow-plan.ts";
import {
  activePartners,
  nearerPartners,
  soonestAttack,
  strayCost,
  ticksToAttack,
} from "../priorities.ts";
import { bonusGoals, cheapest, type GoalContext, huntGoal, SAME_POSITION } from "./goals.ts";

/** Ticks. With a mate out raiding, it defends against any attack that could come this soon. */
const WATCH = 420;
/** Ticks by which a race must look won before it leaves its eagle, and lost before it turns back. */
const RACE_MARGIN = 50;
/** A raider turns aside for a rival or a bonus that costs less than this. */
const DETOUR = 30;

export class Teamwork {
  private readonly distances: EagleDistances;
  private isRaiding = false;

  constructor(
    terrain: Terrain,
    private readonly ownEagle: Point,
    private readonly otherEagle: Point,
  ) {
    this.distances = new EagleDistances(terrain);
  }

  chooseGoal(context: GoalContext, now: number): Goal | undefined {
    const { view } = context;
    const defence = {
      world: { ...view, eagle: this.ownEagle },
      distances: this.distances,
      caution: 1,
    };
    this.distances.update(defence.world, now);
    const threat = soonestAttack(defence);
    const raid = this.raidGoal(context);
    this.isRaiding = raid !== undefined && this.shouldRaid(context, raid.cost, threat);
    if (this.isRaiding) {
      const hunts = view.enemies.map((rival) => huntGoal(context, rival));
      const detour = cheapest([...hunts, ...bonusGoals(context)]);
      return detour && detour.cost < DETOUR ? detour : raid;
    }
    const stray = (crossing: number) => strayCost(defence, crossing, threat);
    return cheapest([
      ...view.enemies.map((rival) => {
        const respite = ticksToAttack(defence, rival) - threat;
        return huntGoal(context, rival, (crossing) => respite + stray(crossing));
      }),
      ...bonusGoals(context).map((goal) => ({
        ...goal,
        cost: goal.cost + 2 * stray(goal.crossing),
      })),
    ]);
  }

  /** `raid` and `threat` are the ticks until each side's first hit on the other's eagle. */
  private shouldRaid({ view, whims }: GoalContext, raid: number, threat: number): boolean {
    if (nearerPartners(view, this.ownEagle) > 0) return true;
    const margin = (this.isRaiding ? -RACE_MARGIN : RACE_MARGIN) + whims.raidBias;
    const team = teamOf(view.player);
    const hitsOf = (side: number) => view.hud.eagles[side]?.hits ?? 0;
    const lead = (hitsOf(team) - hitsOf(1 - team)) * ticks(view.setup.tuning.eagle.recovery);
    if (activePartners(view).length > 0) return threat > WATCH + margin;
    return raid + margin < threat + lead;
  }

  private raidGoal({ view, routes, costMap, last }: GoalContext): Goal | undefined {
    let best: Goal | undefined;
    for (const { crossing, direction, cost: toHit } of firingPlaces(
      view.terrain,
      this.otherEagle,
    )) {
      const kept = crossing === last?.crossing ? SAME_POSITION : 0;
      const cost = routes.costTo(crossing) + costMap.at(crossing) + toHit - kept;
      if (cost >= (best?.cost ?? NEVER)) continue;
      best = { crossing, facing: turned(direction, 2), target: null, cost };
    }
    return best;
  }
}
