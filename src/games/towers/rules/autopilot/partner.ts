/**
 * Plays beside a person, who stays in charge. It builds and upgrades from its own share of the
 * income, and never sells, changes a target or calls a wave early.
 */

import type { Command } from "../../../../shared/actions.ts";
import type { Snapshot } from "../../../../shared/snapshot.ts";
import { ticks } from "../../../../shared/time.ts";
import type { Autopilot } from "../../../../worker/core/definition.ts";
import type { TowerSetup } from "../../model/setup.ts";
import type { TowerHud } from "../../model/snapshot.ts";
import { considered } from "./considered.ts";
import type { Strategy } from "./strategy.ts";

const TURN = ticks(3);
/** Once nobody else has acted for this long, it spends the whole purse, or starts the first wave. */
const PATIENCE = { spending: ticks(30), starting: ticks(120) };

export class Partner implements Autopilot<TowerHud> {
  private readonly strategy: Strategy;
  private tick = 0;
  private quietSince = 0;
  private share = 0;
  private last?: { money: number; layout: string };
  private hasJustBought = false;

  constructor(private readonly setup: TowerSetup) {
    this.strategy = considered(setup);
  }

  act(snapshot: Snapshot<TowerHud>): Command[] {
    this.observe(snapshot.hud);
    const command = ++this.tick % TURN === 0 ? this.choose(snapshot) : null;
    this.hasJustBought = command !== null;
    return command ? [command] : [];
  }

  private observe({ money, towers, isPlanning }: TowerHud): void {
    const layout = [
      isPlanning,
      ...towers.flatMap((one) => [one.cell, one.tier, one.targeting]),
    ].join();
    const income = money - (this.last?.money ?? 0);
    if (income > 0) this.share += income / this.setup.players;
    else if (this.hasJustBought) this.share = Math.max(this.share + income, 0);
    this.share = Math.min(this.share, money);
    if (layout !== this.last?.layout && !this.hasJustBought) this.quietSince = this.tick;
    this.last = { money, layout };
  }

  private choose(snapshot: Snapshot<TowerHud>): Command | null {
    const { hud } = snapshot;
    const quiet = this.tick - this.quietSince;
    const isAbandoned = quiet > PATIENCE.starting;
    // Before the first wave and in a planning pause, the person is deciding how to spend.
    if (hud.outcome || hud.isPlanning || (hud.wave === 0 && !isAbandoned)) return null;
    const money = quiet > PATIENCE.spending ? hud.money : Math.floor(this.share);
    const command = this.strategy({ ...snapshot, hud: { ...hud, money } });
    const allowed = hud.wave === 0 ? ["build", "upgrade", "target", "start"] : ["build", "upgrade"];
    return command && allowed.includes(command[0]) ? command : null;
  }
}
