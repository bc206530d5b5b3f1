/** Culls enemies that overlap an earlier one of their kind, since a dense column would show only outlines. */

import { FULL, type TowerEntity } from "../model/snapshot.ts";
import { ENEMY_STYLES, kindOf } from "./enemy-styles.ts";

/** Nothing is culled below this many enemies. */
const CROWD = 40;

export function cullOverlapping(enemies: readonly TowerEntity[]): readonly TowerEntity[] {
  if (enemies.length < CROWD) return enemies;
  const shownByKind: TowerEntity[][] = [];
  return enemies.filter((enemy) => {
    const shown = shownByKind[enemy.variant] ?? [];
    shownByKind[enemy.variant] = shown;
    if (isCovered(enemy, shown)) return false;
    shown.push(enemy);
    return true;
  });
}

function isCovered(enemy: TowerEntity, shown: readonly TowerEntity[]): boolean {
  const gap = ENEMY_STYLES[kindOf(enemy)].leastGap * FULL;
  // The latest arrivals are the likeliest to be near.
  for (let index = shown.length - 1; index >= 0; index--) {
    const { x, y } = shown[index] as TowerEntity;
    // Manhattan distance follows the road, so the result is stable round a bend.
    if (Math.abs(x - enemy.x) + Math.abs(y - enemy.y) < gap) return true;
  }
  return false;
}
