/**
 * Plays one tank from snapshots. Each tick it follows its plan, unless there is a shot to take or a
 * bullet to dodge. Every shot must pass `isSafeShot`.
 */

import type { ActionList } from "../../../../shared/actions.ts";
import type { Snapshot } from "../../../../shared/snapshot.ts";
import { ticks } from "../../../../shared/time.ts";
import type { Autopilot } from "../../../../worker/core/definition.ts";
import type { TankSetup } from "../../model/setup.ts";
import type { TankHud } from "../../model/snapshot.ts";
import { chooseShot, type ShotTest, withShot } from "./aim.ts";
import { NEVER } from "./course.ts";
import { dodge } from "./dodge.ts";
import { actionsOf, advance, followPlan, type Move, type Plan } from "./follow-plan.ts";
import { clearanceFor } from "./forecast.ts";
import { incomingBullets } from "./incoming.ts";
import { Planner } from "./planner.ts";
import { isSafeShot } from "./safe-shot.ts";
import { hasBulletLeft, perceive, type WorldView } from "./world-view.ts";

export function createAutopilot(setup: TankSetup, player: number): Autopilot<TankHud> {
  return new TankAutopilot(setup, player);
}

class TankAutopilot implements Autopilot<TankHud> {
  private world: WorldView | null = null;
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
    const world = perceive(this.setup, this.player, snapshot, this.world);
    this.world = world;
    if (!world || snapshot.hud.outcome) {
      this.plan = null;
      return [];
    }
    if (snapshot.hud.enemiesLeft !== this.enemiesLeft) this.killedAt = this.now;
    this.enemiesLeft = snapshot.hud.enemiesLeft;

    const isLoaded = this.isLoaded(world);
    const { steer, fire } = this.chooseMove(world, isLoaded);
    const fires = fire && isLoaded && mayFire(world, steer);
    if (fires) this.firedAt = this.now;
    return actionsOf({ steer, fire: fires });
  }

  private isLoaded(world: WorldView): boolean {
    return hasBulletLeft(world) && this.now - this.firedAt >= ticks(this.setup.tuning.reload);
  }

  private chooseMove(world: WorldView, isLoaded: boolean): Move {
    const plan = this.currentPlan(world);
    const incoming = incomingBullets(world);
    const isSafe: ShotTest = (from, direction) => isSafeShot(world, from, direction);
    const shot = isLoaded ? chooseShot(world, incoming, plan.goal?.target ?? null, isSafe) : null;
    const move = withShot(world, followPlan(world, plan), shot);
    return dodge(world, incoming, move, plan.route, isLoaded ? isSafe : null);
  }

  private currentPlan(world: WorldView): Plan {
    const { plan, now } = this;
    if (plan && now < plan.until && now !== this.killedAt && advance(world, plan)) return plan;
    this.planner ??= new Planner(world.terrain);
    this.plan = this.planner.plan(world, plan?.goal, now, now - this.killedAt);
    return this.plan;
  }
}

/** Turning, or being eased round a corner, would move the gun off the line that was checked. */
function mayFire(world: WorldView, steer: Move["steer"]): boolean {
  const { self } = world;
  const keepsLine =
    steer === null || (steer === self.direction && clearanceFor(world, self, self, steer, 1) > 0);
  return keepsLine && isSafeShot(world, self, self.direction);
}
