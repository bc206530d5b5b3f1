/** Each player's share of a level's score. */

import type { TowerDetails } from "../model/snapshot.ts";
import type { TowerState } from "./state.ts";

/** Each tier of the tower earns its buyer an equal part of the points. The builder has any left over. */
export function creditKill(state: TowerState, buyers: readonly number[], pay: number): void {
  const points = pay * state.setup.tuning.points.perCoin;
  const part = Math.floor(points / buyers.length);
  for (const [tier, buyer] of buyers.entries()) {
    const account = state.accounts[buyer];
    if (account) account.points += tier === 0 ? part + (points % buyers.length) : part;
  }
}

/** Early calls and hearts count for all alike, so that nobody gains by hurrying the others. */
export function sharesOf({ accounts }: TowerState, points: TowerDetails["points"]): number[] {
  const common = Math.floor((points.early + points.hearts) / accounts.length);
  return accounts.map((account) => account.points + common);
}
