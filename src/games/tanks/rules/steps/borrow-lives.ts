/** A player who is out takes a spare life from their partner by pressing fire. */

import type { ActionList } from "../../../../shared/actions.ts";
import type { Events, Player, TankState } from "../state.ts";

export function lenderFor(state: TankState, player: Player): Player | undefined {
  if (player.lives > 0 || player.respawn > 0 || state.outcome) return undefined;
  return state.players.find((partner) => partner.lives > 1);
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
