/** What lies on the ground for a while. A barricade does its work as the enemies walk. */

import { ticks } from "../../../../shared/time.ts";
import { enemyOf } from "../../model/tuning/tuning.ts";
import type { Events, TowerState, Zone } from "../state.ts";
import { harm } from "./damage.ts";
import { BURN_INTERVAL, renew } from "./effects.ts";
import type { EnemyGrid } from "./enemy-grid.ts";

export function addZone(
  state: TowerState,
  { kind, x, y, radius, damage, source }: Omit<Zone, "id" | "ticks" | "duration">,
  seconds: number,
): void {
  const [id, duration] = [++state.lastId, Math.max(ticks(seconds), 1)];
  state.zones.push({ id, kind, x, y, radius, damage, source, ticks: duration, duration });
}

export function applyZones(state: TowerState, grid: EnemyGrid, events: Events): void {
  for (const zone of state.zones) {
    zone.ticks--;
    if (zone.kind === "barrage" && zone.ticks === 0) landBarrage(state, grid, zone, events);
    if (zone.kind === "fire" && state.tick % BURN_INTERVAL === 0) setAlight(state, grid, zone);
  }
  state.zones = state.zones.filter((zone) => zone.ticks > 0);
}

function landBarrage(state: TowerState, grid: EnemyGrid, zone: Zone, events: Events): void {
  events.oneShot("barrage", { x: zone.x, y: zone.y, value: zone.radius });
  for (const enemy of grid.within(zone, zone.radius)) {
    harm(state, enemy, { damage: zone.damage, ignoresArmour: true }, zone.source, events);
  }
}

/** Whatever stands in a fire burns, so fires that overlap do no more harm than the hottest. */
function setAlight(state: TowerState, grid: EnemyGrid, zone: Zone): void {
  for (const enemy of grid.within(zone, zone.radius)) {
    if (enemyOf(state.setup.tuning, enemy.kind).flight) continue;
    enemy.burn = renew(enemy.burn, zone.damage, 2 * BURN_INTERVAL, zone.source);
  }
}
