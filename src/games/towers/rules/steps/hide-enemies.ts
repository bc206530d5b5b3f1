/** A stealthy enemy is hidden, with any in its cloak, unless a beacon is in reach or it is burning. */

import { magnitude, type Point } from "../../../../shared/geometry.ts";
import { enemyOf } from "../../model/tuning/tuning.ts";
import type { Enemy, Events, TowerState } from "../state.ts";

interface Circle extends Point {
  range: number;
}

export function hideEnemies({ setup, towers, enemies }: TowerState, events: Events): void {
  const beacons = towers.filter(({ kind }) => kind === "beacon");
  const cloaks: Circle[] = [];
  for (const { isStealthy, kind, x, y } of enemies) {
    const range = isStealthy && enemyOf(setup.tuning, kind).stealth?.cloak;
    if (range) cloaks.push({ x, y, range });
  }

  for (const enemy of enemies) {
    const isVeiled = enemy.isStealthy || isWithin(cloaks, enemy);
    const isHidden = isVeiled && !enemy.burn && !isWithin(beacons, enemy);
    if (enemy.isHidden && isVeiled && !isHidden) {
      events.oneShot("reveal", { x: enemy.x, y: enemy.y, value: enemy.id });
    }
    enemy.isHidden = isHidden;
  }
}

function isWithin(circles: readonly Circle[], enemy: Enemy): boolean {
  return circles.some(({ x, y, range }) => magnitude(enemy.x - x, enemy.y - y) <= range);
}
