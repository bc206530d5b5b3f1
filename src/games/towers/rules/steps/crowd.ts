/**
 * This tick's enemies, for towers and bullets to search. A large crowd is sorted into cells, so that
 * a search looks only at those nearby. A small one is quicker to look through whole.
 */

import type { Point } from "../../../../shared/geometry.ts";
import type { Enemy, TowerState } from "../state.ts";

const LARGEST_UNSORTED = 24;

export class Crowd {
  private readonly enemies: readonly Enemy[];
  private readonly byCell: Enemy[][] = [];
  private readonly width: number;
  private readonly height: number;

  constructor({ setup: { map }, enemies }: TowerState) {
    this.enemies = enemies;
    this.width = map.width;
    this.height = map.height;
    if (enemies.length <= LARGEST_UNSORTED) return;
    for (const enemy of enemies) {
      const cell = Math.floor(enemy.y) * map.width + Math.floor(enemy.x);
      this.byCell[cell] ??= [];
      this.byCell[cell].push(enemy);
    }
  }

  /** It bisects, since enemies are in order of arrival and so of id. */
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
   * The living enemy whose cost is least, the earliest arrival among equals. An infinite cost rules
   * one out, and must be given to any that is further than `reach` from `centre`.
   */
  best(centre: Point, reach: number, costOf: (enemy: Enemy) => number): Enemy | undefined {
    let best: Enemy | undefined;
    let least = Number.POSITIVE_INFINITY;
    for (const group of this.groupsNear(centre, reach)) {
      for (const enemy of group) {
        if (Math.abs(enemy.x - centre.x) > reach || Math.abs(enemy.y - centre.y) > reach) continue;
        const cost = enemy.health > 0 ? costOf(enemy) : Number.POSITIVE_INFINITY;
        if (cost > least || (cost === least && enemy.id > (best?.id ?? 0))) continue;
        best = enemy;
        least = cost;
      }
    }
    return best;
  }

  private groupsNear(centre: Point, reach: number): (readonly Enemy[])[] {
    if (this.enemies.length <= LARGEST_UNSORTED) return [this.enemies];
    const groups: Enemy[][] = [];
    const right = Math.min(centre.x + reach, this.width - 1);
    const bottom = Math.min(centre.y + reach, this.height - 1);
    for (let row = Math.max(Math.floor(centre.y - reach), 0); row <= bottom; row++) {
      for (let column = Math.max(Math.floor(centre.x - reach), 0); column <= right; column++) {
        const group = this.byCell[row * this.width + column];
        if (group) groups.push(group);
      }
    }
    return groups;
  }
}
