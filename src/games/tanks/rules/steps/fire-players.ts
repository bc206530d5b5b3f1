/** "fire" shoots whenever the gun is ready. "auto-fire" does too, unless a friend is in the way. */

import type { ActionList } from "../../../../shared/actions.ts";
import { ticks } from "../../../../shared/time.ts";
import { BULLET_RADIUS } from "../../model/geometry.ts";
import { clearanceAhead, Tile } from "../../model/terrain.ts";
import {
  type Battle,
  type Driver,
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
    const held = actions[index] ?? [];
    const wants = held.includes("fire") || (held.includes("auto-fire") && isSafe(state, tank));
    if (wants) fireIfLoaded(state, player, tank, events);
  }
}

export function fireIfLoaded(
  state: Battle,
  player: Driver,
  tank: PlayerTank,
  events: Events,
): void {
  const tier = tierOf(state, player);
  if (tank.reload > 0 || bulletsInFlight(state, tank) >= tier.bullets) return;
  tank.reload = ticks(state.setup.tuning.reload);
  const muzzle = shoot(state, tank, player.index, tier.bulletSpeed);
  events.oneShot("fire", { ...muzzle, player: player.index, value: tank.id });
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
