/**
 * Culls enemies that overlap an earlier one of their kind, since a dense column would show only
 * outlines.
 */

import { ENEMY_KINDS } from "../model/kinds.ts";
import { FULL, type TowerEntity } from "../model/snapshot.ts";
import { ENEMY_STYLES } from "./enemy-styles.ts";

/** Nothing is culled below this many enemies. */
const CROWD = 40;

export function cullOverlapping(enemies: readonly TowerEntity[]): readonly TowerEntity[] {
  if (enemies.length < CROWD) return enemies;
  const shown: TowerEntity[] = [];
  for (const enemy of enemies) {
    const gap = ENEMY_STYLES[ENEMY_KINDS[enemy.variant] ?? "normal"].leastGap * FULL;
    // Manhattan distance follows the road, so the result is stable round a bend.
    const covers = ({ variant, x, y }: TowerEntity) =>
      variant === enemy.variant && Math.abs(x - enemy.x) + Math.abs(y - enemy.y) < gap;
    if (!shown.some(covers)) shown.push(enemy);
  }
  return shown;
}
