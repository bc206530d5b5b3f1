/**
 * Culls enemies that overlap an earlier one of their kind, since a dense column would show only
 * outlines. Gaps are in cells.
 */

import { ENEMY_KINDS, type EnemyKind } from "../model/kinds.ts";
import { FULL, type TowerEntity } from "../model/snapshot.ts";

const LEAST_GAPS: Record<EnemyKind, number> = {
  normal: 0.3,
  tanker: 0.45,
  smaller: 0.3,
  boss: 0.6,
};
/** Nothing is culled below this many enemies. */
const CROWD = 40;

export function cullOverlapping(enemies: readonly TowerEntity[]): readonly TowerEntity[] {
  if (enemies.length < CROWD) return enemies;
  const shown: TowerEntity[] = [];
  for (const enemy of enemies) {
    const gap = LEAST_GAPS[ENEMY_KINDS[enemy.variant] ?? "normal"] * FULL;
    // Manhattan distance follows the road, so the result is stable round a bend.
    const covers = ({ variant, x, y }: TowerEntity) =>
      variant === enemy.variant && Math.abs(x - enemy.x) + Math.abs(y - enemy.y) < gap;
    if (!shown.some(covers)) shown.push(enemy);
  }
  return shown;
}
