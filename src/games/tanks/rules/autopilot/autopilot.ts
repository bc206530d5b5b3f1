/**
 * Plays one tank from snapshots. Each tick it follows its plan, unless there is a shot to take or a
 * bullet to dodge. Every shot must pass `isSafeShot`.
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
import { clearanceFor } from "./forecast.ts";
import { incomingBullets } from "./incoming.ts";
import { type Perception, perceive } from "./perception.ts";
import { type Plan, Planner } from "./planner.ts";
import { isSafeShot } from "./safe-shot.ts";

export function createAutopilot(setup: TankSetup, player: number): Autopilot<TankHud> {
  return new TankAutopilot(setup, player);
}

class TankAutopilot implements Autopilot<TankHud> {
  private perception: Perception | null = null;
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
    const perception = perceive(this.setup, this.player, snapshot, this.perception);
    this.perception = perception;
    if (!perception || snapshot.hud.outcome) {
      this.plan = null;
      return [];
    }
    if (snapshot.hud.enemiesLeft !== this.enemiesLeft) this.killedAt = this.now;
    this.enemiesLeft = snapshot.hud.enemiesLeft;

    const isLoaded = this.isLoaded(perception);
    const { steer, fire } = this.chooseMove(perception, isLoaded);
    const actions: string[] = steer === null ? [] : [DIRECTION_NAMES[steer]];
    if (fire && isLoaded && mayFire(perception, steer)) {
      this.firedAt = this.now;
      actions.push("fire");
    }
    return actions;
  }

  private isLoaded({ self, bullets }: Perception): boolean {
    const inFlight = bullets.filter(({ player }) => player === this.player).length;
    return inFlight < self.bullets && this.now - this.firedAt >= ticks(this.setup.tuning.reload);
  }

  private chooseMove(perception: Perception, isLoaded: boolean): Move {
    const plan = this.currentPlan(perception);
    const incoming = incomingBullets(perception);
    const shot = isLoaded ? chooseShot(perception, incoming, plan.goal?.target ?? null) : null;
    let move = followPlan(perception, plan);
    if (shot === perception.self.direction)
      move = { steer: move.steer === shot ? shot : null, fire: true };
    else if (shot !== null) move = { steer: shot, fire: false };
    return dodge(perception, incoming, move, plan.route, isLoaded);
  }

  private currentPlan(perception: Perception): Plan {
    const { plan, now } = this;
    if (plan && now < plan.until && now !== this.killedAt && advance(perception, plan)) return plan;
    this.planner ??= new Planner(perception.terrain);
    this.plan = this.planner.plan(perception, plan?.goal, now, now - this.killedAt);
    return this.plan;
  }
}

/** Turning, or being eased round a corner, would move the gun off the line that was checked. */
function mayFire(perception: Perception, steer: Move["steer"]): boolean {
  const { self } = perception;
  const keepsLine =
    steer === null ||
    (steer === self.direction && clearanceFor(perception, self, self, steer, 1) > 0);
  return keepsLine && isSafeShot(perception, self, self.direction);
}
