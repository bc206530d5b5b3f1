/** Which enemy a tower aims at. */

import type { Targeting } from "../../model/commands.ts";
import { ATTACKS } from "../../model/tuning/towers.ts";
import { enemyOf } from "../../model/tuning/tuning.ts";
import type { Enemy, Tower, TowerState } from "../state.ts";
import type { EnemyGrid } from "./enemy-grid.ts";
import { distanceToEnd } from "./walk-enemies.ts";

/** Any tower can make out a hidden enemy that is this close. */
export const CLOSE_SIGHT = 1.3;

const COSTS: Record<Targeting, (state: TowerState, enemy: Enemy, gap: number) => number> = {
  first: (state, enemy) => distanceToEnd(state, enemy),
  last: (state, enemy) => -distanceToEnd(state, enemy),
  strongest: (_state, enemy) => -enemy.health - enemy.shield,
  nearest: (_state, _enemy, gap) => gap,
};

export function canAimAt({ setup }: TowerState, tower: Tower, enemy: Enemy, gap: number): boolean {
  if (gap > tower.range || (enemy.isHidden && gap > CLOSE_SIGHT)) return false;
  return ATTACKS[tower.kind] !== "shell" || !enemyOf(setup.tuning, enemy.kind).flight;
}

export function chooseTarget(
  state: TowerState,
  grid: EnemyGrid,
  tower: Tower,
  besides: readonly Enemy[] = [],
): Enemy | undefined {
  const costOf = COSTS[tower.targeting];
  return grid.best(tower, tower.range, (enemy, gap) => {
    const isOpen = canAimAt(state, tower, enemy, gap) && !besides.includes(enemy);
    return isOpen ? costOf(state, enemy, gap) : Number.POSITIVE_INFINITY;
  });
}
