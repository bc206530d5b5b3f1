/** A stealthy enemy is hidden, with any in its cloak, unless a beacon is in reach or it is burning. */

import { distance } from "../../../../shared/geometry.ts";
import { enemyOf } from "../../model/tuning/tuning.ts";
import type { Enemy, Events, TowerState } from "../state.ts";

export function hideEnemies(
  { setup: { tuning }, towers, enemies }: TowerState,
  events: Events,
): void {
  const beacons = towers.filter(({ kind }) => kind === "beacon");
  const isShown = (enemy: Enemy) =>
    enemy.burn !== null || beacons.some((beacon) => distance(beacon, enemy) <= beacon.range);
  const cloakOf = (enemy: Enemy) => enemyOf(tuning, enemy.kind).stealth?.cloak ?? 0;
  const cloaks = enemies.filter((enemy) => cloakOf(enemy) > 0);

  for (const enemy of enemies) {
    const isStealthy =
      enemyOf(tuning, enemy.kind).stealth !== undefined ||
      cloaks.some((cloak) => distance(cloak, enemy) <= cloakOf(cloak));
    const isHidden = isStealthy && !isShown(enemy);
    if (enemy.isHidden && isStealthy && !isHidden) {
      events.oneShot("reveal", { x: enemy.x, y: enemy.y, value: enemy.id });
    }
    enemy.isHidden = isHidden;
  }
}
