/**
 * Plays beside people, who stay in charge. The computers pool their shares of the income, since
 * saving apart leaves too much unspent. From that they build towers, and upgrade and aim those
 * alone. Each uses its own abilities. They never sell or start a wave.
 */

import type { Command } from "../../../../shared/actions.ts";
import type { Snapshot } from "../../../../shared/snapshot.ts";
import { ticks } from "../../../../shared/time.ts";
import type { Autopilot } from "../../../../worker/core/definition.ts";
import type { TowerSetup } from "../../model/setup.ts";
import type { TowerHud } from "../../model/snapshot.ts";
import { considered } from "./considered.ts";
import type { Strategy } from "./strategy.ts";

/** Each seat has its own moment in a turn, so that two partners never choose the same purchase. */
const TURN = ticks(3);
/** Once the reserve has lain unused for this long, it spends all above that, and not the pool. */
const PATIENCE = ticks(10);

export class Partner implements Autopilot<TowerHud> {
  private readonly strategy: Strategy;
  /** Enough for any one purchase, so that a person who is saving up is not kept waiting. */
  private readonly reserve: number;
  private tick = 0;
  private pool = 0;
  private last = { income: 0, spent: 0 };
  /** The last tick on which the purse held less than the reserve. */
  private leanAt = 0;

  constructor(
    private readonly setup: TowerSetup,
    private readonly player: number,
    /** The seats that share its pool, its own included. */
    private readonly computers: readonly number[],
  ) {
    this.strategy = considered(setup, { builders: computers });
    const tiers = Object.values(setup.tuning.towers).flatMap((tower) => [
      ...tower.tiers,
      ...(tower.branches ?? []),
    ]);
    this.reserve = Math.max(0, ...tiers.map(({ price }) => price));
  }

  act(snapshot: Snapshot<TowerHud>): Command[] {
    this.tick++;
    this.observe(snapshot.hud);
    const isMyTurn = this.tick % TURN === Math.floor((TURN * this.player) / this.setup.players);
    const command = isMyTurn && this.choose(snapshot);
    return command ? [command] : [];
  }

  private observe({ money, players, hasStarted, isPlanning }: TowerHud): void {
    const income = players.reduce((sum, { spent }) => sum + spent, money);
    const spent = this.computers.reduce((sum, seat) => sum + (players[seat]?.spent ?? 0), 0);
    const part = this.computers.length / players.length;
    const gain = (income - this.last.income) * part - (spent - this.last.spent);
    // What people have spent of the pool is forgiven, or it would take all their later income.
    this.pool = Math.min(Math.max(this.pool + gain, 0), money);
    this.last = { income, spent };
    if (!hasStarted || isPlanning || money < this.reserve) this.leanAt = this.tick;
  }

  private choose(snapshot: Snapshot<TowerHud>): Command | null {
    const { hud } = snapshot;
    // The people have the first pick of the ground, and a planning pause to themselves.
    if (hud.outcome || hud.isPlanning || (!hud.hasStarted && hud.towers.length === 0)) return null;
    const isLyingUnused = this.tick - this.leanAt > PATIENCE;
    const money = isLyingUnused ? hud.money - this.reserve : Math.floor(this.pool);
    const command = this.strategy({ ...snapshot, hud: { ...hud, money } }, this.player);
    return command?.[0] === "start" ? null : command;
  }
}
