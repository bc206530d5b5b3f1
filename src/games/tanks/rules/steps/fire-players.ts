/** "fire" shoots whenever the gun is ready. "auto-fire" does too, unless a friend is in the way. */

import type { ActionList } from "../../../../shared/actions.ts";
import { ticks } from "../../../../shared/time.ts";
import { BULLET_RADIUS } from "../../model/geometry.ts";
import { clearanceAhead, Tile } from "../../model/terrain.ts";
import {
  type Events,
  isActive,
  type PlayerTank,
  playerTanks,
  type TankState,
  tierOf,
} from "../state.ts";
import { bulletsInFlight, rangeTo, shoot } from "./shooting.ts";

export function firePlayers(
  state: TankState,
  actions: readonly ActionList[],
  events: Events,
): void {
  if (state.outcome) return;
  for (const player of state.players) {
    const { tank, index } = player;
    if (!isActive(tank) || tank.reload > 0) continue;
    const tier = tierOf(state, player);
    const held = actions[index] ?? [];
    const wants = held.includes("fire") || (held.includes("auto-fire") && isSafe(state, tank));
    if (!wants || bulletsInFlight(state, tank) >= tier.bullets) continue;
    tank.reload = ticks(state.setup.tuning.reload);
    shoot(state, tank, index, tier.bulletSpeed, events);
  }
}

function isSafe(state: TankState, tank: PlayerTank): boolean {
  const rangeOf = (tiles: number) =>
    clearanceAhead(state.terrain, tank, BULLET_RADIUS, tank.direction, tiles);
  // An enemy in between is no cover for the eagle: it may drive off, or die, before the shot lands.
  if (rangeOf(Tile.eagle) < rangeOf(Tile.steel)) return false;
  const friend = Math.min(
    rangeOf(Tile.fort),
    ...playerTanks(state).map((partner) => rangeTo(tank, partner)),
  );
  const enemy = Math.min(...state.enemies.filter(isActive).map((other) => rangeTo(tank, other)));
  return friend >= Math.min(enemy, rangeOf(Tile.steel));
}
