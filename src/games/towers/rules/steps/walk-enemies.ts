/**
 * At each tile an enemy takes a neighbouring road tile, never the one that it came from, and at a
 * fork it chooses at random. It ignores turnings that lead only to dead ends or other entrances.
 */

import { TICKS_PER_SECOND } from "../../../../shared/time.ts";
import { pick } from "../../../../worker/core/random.ts";
import { centreOf } from "../../model/road.ts";
import type { Enemy, Events, TowerState } from "../state.ts";

export function walkEnemies(state: TowerState, events: Events): void {
  state.enemies = state.enemies.filter((enemy) => {
    if (walk(state, enemy)) return true;
    state.hearts = Math.max(state.hearts - 1, 0);
    events.oneShot("leak", centreOf(state.setup.map, enemy.to));
    return false;
  });
}

/** Returns false once it has reached the end. */
function walk(state: TowerState, enemy: Enemy): boolean {
  const { map, tuning } = state.setup;
  enemy.along += tuning.enemies[enemy.kind].speed / TICKS_PER_SECOND;
  if (enemy.along >= 1) {
    const ways = state.road.onward[enemy.to]?.filter((cell) => cell !== enemy.from) ?? [];
    const next = pick(state.random, ways);
    if (next === undefined) return false;
    const [here, there] = [centreOf(map, enemy.to), centreOf(map, next)];
    enemy.heading = { x: there.x - here.x, y: there.y - here.y };
    enemy.from = enemy.to;
    enemy.to = next;
    enemy.along -= 1;
  }
  const from = centreOf(map, enemy.from);
  enemy.x = from.x + enemy.heading.x * enemy.along;
  enemy.y = from.y + enemy.heading.y * enemy.along;
  return true;
}

/** In cells, by the shortest way. */
export function distanceToEnd({ road }: TowerState, enemy: Enemy): number {
  return (road.toGo[enemy.to] ?? 0) + 1 - enemy.along;
}
