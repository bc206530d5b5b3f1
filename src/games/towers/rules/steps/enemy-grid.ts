/**
 * A per-tick spatial index of enemies, for towers and bullets. A linear scan is faster for a few
 * enemies, so the grid is built only above a threshold.
 */

import { magnitude, type Point } from "../../../../shared/geometry.ts";
import type { Enemy, TowerState } from "../state.ts";

const MAX_LINEAR_SCAN = 24;

export class EnemyGrid {
  private readonly enemies: readonly Enemy[];
  private readonly byCell: Enemy[][] = [];
  private readonly width: number;
  private readonly height: number;

  constructor({ setup: { map }, enemies }: TowerState) {
    this.enemies = enemies;
    this.width = map.width;
    this.height = map.height;
    if (enemies.length <= MAX_LINEAR_SCAN) return;
    for (const enemy of enemies) {
      const cell = Math.floor(enemy.y) * map.width + Math.floor(enemy.x);
      this.byCell[cell] ??= [];
      this.byCell[cell].push(enemy);
    }
  }

  /** Binary search: enemies are in spawn order, so sorted by id. */
  living(id: number | null): Enemy | undefined {
    if (id === null) return undefined;
    let low = 0;
    let high = this.enemies.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.enemies[middle]?.id ?? id) < id) low = middle + 1;
      else high = middle;
    }
    const enemy = this.enemies[low];
    return enemy?.id === id && enemy.health > 0 ? enemy : undefined;
  }

  /**
   * The living enemy within `reach` that has the lowest cost; ties go to the oldest. `costOf` is
   * given its distance from `centre`, and returns Infinity to exclude it.
   */
  best(
    centre: Point,
    reach: number,
    costOf: (enemy: Enemy, gap: number) => number,
  ): Enemy | undefined {
    const { x, y } = centre;
    let best: Enemy | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const group of this.groupsNear(centre, reach)) {
      for (const enemy of group) {
        const gap = magnitude(enemy.x - x, enemy.y - y);
        if (gap > reach || enemy.health <= 0) continue;
        const cost = costOf(enemy, gap);
        if (cost > least || (cost === least && enemy.id > (best?.id ?? 0))) continue;
        best = enemy;
        least = cost;
      }
    }
    return best;
  }

  /** The living enemies no further than `radius` from `centre`. */
  within(centre: Point, radius: number): Enemy[] {
    const { x, y } = centre;
    const found: Enemy[] = [];
    for (const group of this.groupsNear(centre, radius)) {
      for (const enemy of group) {
        if (enemy.health > 0 && magnitude(enemy.x - x, enemy.y - y) <= radius) found.push(enemy);
      }
    }
    return found;
  }

  private groupsNear({ x, y }: Point, reach: number): (readonly Enemy[])[] {
    if (this.enemies.length <= MAX_LINEAR_SCAN) return [this.enemies];
    const groups: Enemy[][] = [];
    const right = Math.min(x + reach, this.width - 1);
    const bottom = Math.min(y + reach, this.height - 1);
    for (let row = Math.max(Math.floor(y - reach), 0); row <= bottom; row++) {
      for (let column = Math.max(Math.floor(x - reach), 0); column <= right; column++) {
        const group = this.byCell[row * this.width + column];
        if (group) groups.push(group);
      }
    }
    return groups;
  }
}
