/** The enemies of a snapshot, for pointing at. */

import { distance, type Point } from "../../../../shared/geometry.ts";
import { ENEMY_KINDS, type EnemyKind } from "../../model/kinds.ts";
import { EntityType, FULL, TOWER_ENTITIES } from "../../model/snapshot.ts";

/** Its position is in cells. */
export interface SeenEnemy extends Point {
  id: number;
  kind: EnemyKind;
}

/** Oldest first. */
export function enemiesIn(entities: Int32Array): SeenEnemy[] {
  return TOWER_ENTITIES.unpack(entities).flatMap(({ type, variant, id, x, y }) => {
    const kind = type === EntityType.enemy && ENEMY_KINDS[variant];
    return kind ? { id, kind, x: x / FULL, y: y / FULL } : [];
  });
}

export function enemyNear(
  enemies: readonly SeenEnemy[],
  point: Point,
  reach: number,
): SeenEnemy | undefined {
  return enemies
    .filter((enemy) => distance(enemy, point) <= reach)
    .sort((one, other) => distance(one, point) - distance(other, point))[0];
}
