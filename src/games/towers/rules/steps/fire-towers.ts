/** A tower picks a new target for each shot, and its turret tracks that enemy until the next. */

import { distance } from "../../../../shared/geometry.ts";
import { TICKS_PER_SECOND } from "../../../../shared/time.ts";
import type { Targeting } from "../../model/commands.ts";
import { type Enemy, type Events, headFor, type Tower, type TowerState, tierOf } from "../state.ts";
import type { EnemyGrid } from "./enemy-grid.ts";
import { distanceToEnd } from "./walk-enemies.ts";

/** A bullet may fly this many times its tower's range, since its target keeps moving. */
const OVERSHOOT = 1.6;

const COSTS: Record<Targeting, (state: TowerState, enemy: Enemy, gap: number) => number> = {
  first: (state, enemy) => distanceToEnd(state, enemy),
  last: (state, enemy) => -distanceToEnd(state, enemy),
  strongest: (_state, enemy) => -enemy.health,
  nearest: (_state, _enemy, gap) => gap,
};

export function fireTowers(state: TowerState, grid: EnemyGrid, events: Events): void {
  for (const tower of state.towers) {
    if (tower.cooldown > 0) tower.cooldown--;
    const isReady = tower.cooldown <= 0;
    const target = isReady ? choose(state, grid, tower) : grid.living(tower.target);
    tower.target = target?.id ?? null;
    if (target) headFor(tower, target);
    if (target && isReady) shoot(state, tower, target, events);
  }
}

function choose(state: TowerState, grid: EnemyGrid, tower: Tower): Enemy | undefined {
  const { range } = tierOf(state, tower);
  return grid.best(tower, range, (enemy) => {
    const gap = distance(tower, enemy);
    return gap <= range ? COSTS[tower.targeting](state, enemy, gap) : Number.POSITIVE_INFINITY;
  });
}

function shoot(state: TowerState, tower: Tower, target: Enemy, events: Events): void {
  const { x, y, heading, kind, tier, buyers } = tower;
  const { rate, range } = tierOf(state, tower);
  tower.cooldown += TICKS_PER_SECOND / rate;
  const reach = range * OVERSHOOT;
  const id = ++state.lastId;
  state.bullets.push({ id, x, y, heading, kind, tier, buyers, target: target.id, reach });
  events.oneShot(kind === "normal" ? "cannon" : kind, { x, y, value: tower.id });
}
