/**
 * Plays one tank from what a player can see. Each tick it follows its plan, unless there is a shot
 * to take or a bullet to get away from. No shot leaves without the word of `isSafeShot`.
 */

import { type ActionList, DIRECTION_NAMES } from "../../../../shared/actions.ts";
import type { Snapshot } from "../../../../shared/snapshot.ts";
import type { Autopilot } from "../../../../worker/core/definition.ts";
import { ticks } from "../../../../worker/core/time.ts";
import type { TankSetup } from "../../model/setup.ts";
import type { TankHud } from "../../model/snapshot.ts";
import { chooseShot } from "./aim.ts";
import { NEVER } from "./course.ts";
import { dodge } from "./dodge.ts";
import { advance, followPlan, type Move } from "./follow-plan.ts";
import { roomFor } from "./forecast.ts";
import { watchBullets } from "./incoming.ts";
import { type Plan, Planner } from "./planner.ts";
import { isSafeShot } from "./safe-shot.ts";
import { look, type Sight } from "./sight.ts";

export function createAutopilot(setup: TankSetup, player: number): Autopilot<TankHud> {
  return new TankAutopilot(setup, player);
}

class TankAutopilot implements Autopilot<TankHud> {
  private sight: Sight | null = null;
  private planner: Planner | null = null;
  private plan: Plan | null = null;
  private enemiesLeft = 0;
  /** Ticks since this autopilot was created. */
  private now = 0;
  private firedAt = -NEVER;
  private killedAt = 0;

  constructor(
    private readonly setup: TankSetup,
    private readonly player: number,
  ) {}

  act(snapshot: Snapshot<TankHud>): ActionList {
    this.now++;
    const sight = look(this.setup, this.player, snapshot, this.sight);
    this.sight = sight;
    if (!sight || snapshot.hud.outcome) {
      this.plan = null;
      return [];
    }
    if (snapshot.hud.enemiesLeft !== this.enemiesLeft) this.killedAt = this.now;
    this.enemiesLeft = snapshot.hud.enemiesLeft;

    const isLoaded = this.isLoaded(sight);
    const { steer, fire } = this.chooseMove(sight, isLoaded);
    const actions: string[] = steer === null ? [] : [DIRECTION_NAMES[steer]];
    if (fire && isLoaded && mayFire(sight, steer)) {
      this.firedAt = this.now;
      actions.push("fire");
    }
    return actions;
  }

  private isLoaded({ self, bullets }: Sight): boolean {
    const inFlight = bullets.filter(({ player }) => player === this.player).length;
    return inFlight < self.bullets && this.now - this.firedAt >= ticks(this.setup.tuning.reload);
  }

  private chooseMove(sight: Sight, isLoaded: boolean): Move {
    const plan = this.currentPlan(sight);
    const incoming = watchBullets(sight);
    const shot = isLoaded ? chooseShot(sight, incoming, plan.goal?.target ?? null) : null;
    let move = followPlan(sight, plan);
    if (shot === sight.self.direction)
      move = { steer: move.steer === shot ? shot : null, fire: true };
    else if (shot !== null) move = { steer: shot, fire: false };
    return dodge(sight, incoming, move, plan.route, isLoaded);
  }

  private currentPlan(sight: Sight): Plan {
    const { plan, now } = this;
    if (plan && now < plan.until && now !== this.killedAt && advance(sight, plan)) return plan;
    this.planner ??= new Planner(sight.terrain);
    this.plan = this.planner.plan(sight, plan?.goal, now, now - this.killedAt);
    return this.plan;
  }
}

/** Turning, or being eased round a corner, would move the gun off the line that was checked. */
function mayFire(sight: Sight, steer: Move["steer"]): boolean {
  const { self } = sight;
  const keepsLine =
    steer === null || (steer === self.direction && roomFor(sight, self, self, steer, 1) > 0);
  return keepsLine && isSafeShot(sight, self, self.direction);
}
