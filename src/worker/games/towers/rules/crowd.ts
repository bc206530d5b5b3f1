/** This tick's enemies by cell and by id, so that towers and bullets look only at those nearby. */

import type { Enemy, Point, TowerState } from "../state.ts";

export class Crowd {
  private readonly byCell: Enemy[][] = [];
  private readonly byId = new Map<number, Enemy>();
  private readonly width: number;
  private readonly height: number;

  constructor({ setup: { map }, enemies }: TowerState) {
    this.width = map.width;
    this.height = map.height;
    for (const enemy of enemies) {
      const cell = Math.floor(enemy.y) * map.width + Math.floor(enemy.x);
      this.byCell[cell] ??= [];
      this.byCell[cell].push(enemy);
      this.byId.set(enemy.id, enemy);
    }
  }

  living(id: number | null): Enemy | undefined {
    const enemy = id === null ? undefined : this.byId.get(id);
    return enemy && enemy.health > 0 ? enemy : undefined;
  }

  /**
   * The living enemy in the square of `reach` round `centre` whose cost is least, the earliest
   * arrival among equals. An infinite cost rules one out.
   */
  best(centre: Point, reach: number, costOf: (enemy: Enemy) => number): Enemy | undefined {
    let best: Enemy | undefined;
    let least = Number.POSITIVE_INFINITY;
    const right = Math.min(centre.x + reach, this.width - 1);
    const bottom = Math.min(centre.y + reach, this.height - 1);
    for (let row = Math.max(Math.floor(centre.y - reach), 0); row <= bottom; row++) {
      for (let column = Math.max(Math.floor(centre.x - reach), 0); column <= right; column++) {
        for (const enemy of this.byCell[row * this.width + column] ?? []) {
          const cost = enemy.health > 0 ? costOf(enemy) : Number.POSITIVE_INFINITY;
          if (cost > least || (cost === least && enemy.id > (best?.id ?? 0))) continue;
          best = enemy;
          least = cost;
        }
      }
    }
    return best;
  }
}
