/** The enemies of a snapshot, for pointing at. */

import type { Point } from "../../../../shared/geometry.ts";
import { ENEMY_KINDS, type EnemyKind } from "../../model/kinds.ts";
import { EntityType, FULL, TOWER_ENTITIES } from "../../model/snapshot.ts";
import { ENEMY_STYLES, isOverTowers, middleOf } from "../../view/enemy-styles.ts";
import { CELL_PIXELS } from "../../view/layout.ts";

/** How much wider than its body an enemy looks. */
const WITH_LIMBS = 1.3;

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

/**
 * The enemy that is drawn on top at `point`, or else the one whose body is nearest and within `reach`
 * cells. Bodies stand upright however the map is turned, so `onScreen` converts places on the map.
 */
export function enemyNear(
  enemies: readonly SeenEnemy[],
  point: Point,
  reach: number,
  onScreen: (place: Point) => Point,
): SeenEnemy | undefined {
  const gapTo = (enemy: SeenEnemy) => gapToBody(enemy.kind, onScreen(enemy), onScreen(point));
  const layerOf = ({ kind }: SeenEnemy) => Number(isOverTowers(kind));
  return enemies
    .filter((enemy) => gapTo(enemy) <= reach)
    .reverse()
    .sort((one, other) => gapTo(one) - gapTo(other) || layerOf(other) - layerOf(one))[0];
}

/** In cells, and 0 on the body. */
function gapToBody(kind: EnemyKind, place: Point, point: Point): number {
  const style = ENEMY_STYLES[kind];
  const across = Math.abs(point.x - place.x) * CELL_PIXELS - (style.width * WITH_LIMBS) / 2;
  const down = Math.abs((point.y - place.y) * CELL_PIXELS + middleOf(style)) - style.height / 2;
  return Math.hypot(Math.max(across, 0), Math.max(down, 0)) / CELL_PIXELS;
}
