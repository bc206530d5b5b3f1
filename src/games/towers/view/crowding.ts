/**
 * Thins out what would be drawn on top of its like. A column of enemies a pixel apart is nothing but
 * outlines, so the earliest of a huddle stands for the rest. Gaps are in cells.
 */

import { ENEMY_KINDS, type EnemyKind } from "../model/level.ts";
import { FULL, type TowerEntity } from "../model/snapshot.ts";

const LEAST_GAPS: Record<EnemyKind, number> = {
  normal: 0.3,
  tanker: 0.45,
  smaller: 0.3,
  boss: 0.6,
};
/** An ordinary wave is drawn in full, however it bunches. */
const CROWD = 40;

export function thinCrowd(enemies: readonly TowerEntity[]): readonly TowerEntity[] {
  if (enemies.length < CROWD) return enemies;
  const shown: TowerEntity[] = [];
  for (const enemy of enemies) {
    const gap = LEAST_GAPS[ENEMY_KINDS[enemy.variant] ?? "normal"] * FULL;
    // Measured along the road, so that the choice holds round a bend.
    const covers = ({ variant, x, y }: TowerEntity) =>
      variant === enemy.variant && Math.abs(x - enemy.x) + Math.abs(y - enemy.y) < gap;
    if (!shown.some(covers)) shown.push(enemy);
  }
  return shown;
}
