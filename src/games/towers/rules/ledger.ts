/** The running totals of a round: what each tower did, and each player's share of the score. */

import type { BuiltTower, Ledger, TowerReport } from "../model/checkpoint.ts";
import type { TowerSetup } from "../model/setup.ts";
import type { TowerDetails } from "../model/snapshot.ts";
import type { Source, TowerState } from "./state.ts";

export function emptyLedger({ tuning, players }: TowerSetup): Ledger {
  return {
    kills: Object.fromEntries(Object.keys(tuning.enemies).map((kind) => [kind, 0])),
    earned: { kills: 0, early: 0 },
    accounts: Array.from({ length: players }, () => ({ spent: 0, points: 0 })),
    reports: [],
    barrages: { damage: 0, kills: 0 },
  };
}

export function copyLedger({ kills, earned, accounts, reports, barrages }: Ledger): Ledger {
  return {
    kills: { ...kills },
    earned: { ...earned },
    accounts: accounts.map((account) => ({ ...account })),
    reports: reports.map((report) => ({ ...report })),
    barrages: { ...barrages },
  };
}

/** Brings the tower's report up to date, or starts one. Returns its index. */
export function openReport({ reports }: Ledger, { cell, kind, tier, branch }: BuiltTower): number {
  const found = reports.findIndex((report) => report.cell === cell && report.kind === kind);
  const index = found === -1 ? reports.length : found;
  const work = reports[index] ?? { damage: 0, kills: 0, delay: 0, aid: 0, tolls: 0 };
  reports[index] = { ...work, cell, kind, tier, branch };
  return index;
}

/** Undefined for a barrage. */
export function reportOf(
  { ledger }: TowerState,
  { report }: Pick<Source, "report">,
): TowerReport | undefined {
  return report === null ? undefined : ledger.reports[report];
}

export function creditDamage(state: TowerState, source: Source, damage: number): void {
  (reportOf(state, source) ?? state.ledger.barrages).damage += damage;
}

/** Credits a helper that added the fraction `gain` to some damage with its part of the total. */
export function creditAid(
  state: TowerState,
  helper: Pick<Source, "report">,
  total: number,
  gain: number,
): void {
  const report = reportOf(state, helper);
  if (report) report.aid += (total * gain) / (1 + gain);
}

export function spend(state: TowerState, player: number, price: number): void {
  state.money -= price;
  const account = state.ledger.accounts[player];
  if (account) account.spent += price;
}

/** Each tier of the tower earns its buyer an equal part of the points. The builder has any left over. */
export function creditKill(state: TowerState, source: Source, pay: number): void {
  const { buyers } = source;
  const points = pay * state.setup.tuning.points.perCoin;
  const part = Math.floor(points / buyers.length);
  for (const [tier, buyer] of buyers.entries()) {
    const account = state.ledger.accounts[buyer];
    if (account) account.points += tier === 0 ? part + (points % buyers.length) : part;
  }
  state.ledger.earned.kills += pay;
  (reportOf(state, source) ?? state.ledger.barrages).kills++;
}

/** Early calls and hearts count for all alike, so that nobody gains by hurrying the others. */
export function sharesOf({ accounts }: Ledger, points: TowerDetails["points"]): number[] {
  const common = Math.floor((points.early + points.hearts) / accounts.length);
  return accounts.map((account) => account.points + common);
}
