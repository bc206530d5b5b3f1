/** A player who is out takes a spare life by pressing fire, from whoever has most. */

import type { ActionList } from "../../../../shared/actions.ts";
import type { Events, Player, TankState } from "../state.ts";

export function lenderFor(state: TankState, player: Player): Player | undefined {
  if (player.lives > 0 || player.respawn > 0 || state.outcome) return undefined;
  const most = Math.max(...state.players.map(({ lives }) => lives));
  return most > 1 ? state.players.find(({ lives }) => lives === most) : undefined;
}

export function borrowLives(
  state: TankState,
  actions: readonly ActionList[],
  events: Events,
): void {
  for (const player of state.players) {
    const holdsFire = actions[player.index]?.includes("fire") ?? false;
    const lender = holdsFire && !player.heldFire && lenderFor(state, player);
    player.heldFire = holdsFire;
    if (!lender) continue;
    lender.lives--;
    player.lives++;
    events.oneShot("borrow", { player: player.index });
  }
}
