import { ENEMY_KINDS, type EnemyKind } from "../../../../src/games/towers/model/kinds.ts";
import { EntityType, FULL, type TowerEntity } from "../../../../src/games/towers/model/snapshot.ts";

/** Unhurt, and heading down the map. `x` and `y` are in cells. */
export function enemyAt(
  kind: EnemyKind,
  id: number,
  x: number,
  y: number,
  changes: Partial<TowerEntity> = {},
): TowerEntity {
  return {
    id,
    x: x * FULL,
    y: y * FULL,
    type: EntityType.enemy,
    variant: ENEMY_KINDS.indexOf(kind),
    tier: 0,
    branch: 0,
    builder: 0,
    headingX: 0,
    headingY: FULL,
    health: FULL,
    shield: 0,
    fullHealth: 0,
    fullShield: 0,
    armour: 0,
    status: 0,
    target: 0,
    progress: 0,
    radius: 0,
    ...changes,
  };
}
