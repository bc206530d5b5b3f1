/** Brings enemies into play. */

import { centreOf } from "../../model/ground.ts";
import { type EnemyKind, isBoss } from "../../model/kinds.ts";
import { routeOfWave } from "../../model/level.ts";
import type { Road } from "../../model/road.ts";
import { enemyOf } from "../../model/tuning/tuning.ts";
import { healthFactorAt } from "../../model/waves.ts";
import type { Enemy, Events, TowerState } from "../state.ts";

/** Spawning waits at this many enemies, which bounds the work per tick. */
export const MAX_ENEMIES = 1000;

export function roadOf({ routes }: TowerState, route: number): Road {
  return routes[route] ?? routes[0];
}

/** Entrances take turns. */
export function nextEntrance(state: TowerState): number {
  const { entrances } = roadOf(state, routeOfWave(state.setup.map, state.wave));
  return entrances[state.arrived % entrances.length] ?? 0;
}

export function spawnEnemy(state: TowerState, kind: EnemyKind, events: Events): Enemy {
  const enemy = addEnemy(state, kind, healthFactorAt(state.setup, state.wave));
  state.arrived++;
  if (isBoss(kind)) events.oneShot("boss", { x: enemy.x, y: enemy.y });
  return enemy;
}

/** At the next entrance, on the present wave's route. */
export function addEnemy(state: TowerState, kind: EnemyKind, healthFactor: number): Enemy {
  const { map, tuning } = state.setup;
  const figures = enemyOf(tuning, kind);
  const health = Math.ceil(figures.health * healthFactor);
  const shield = Math.ceil((figures.shield?.health ?? 0) * healthFactor);
  const cell = nextEntrance(state);
  const { x, y } = centreOf(map, cell);
  const enemy: Enemy = {
    id: ++state.lastId,
    x,
    y,
    heading: { x: 0, y: 1 },
    kind,
    health,
    fullHealth: health,
    shield,
    fullShield: shield,
    cracked: 0,
    route: routeOfWave(map, state.wave),
    // A finished step onto the entrance, so that its first move picks a direction.
    from: cell,
    to: cell,
    along: 1,
    span: 1,
    age: 0,
    sinceHit: 0,
    litters: 0,
    isStealthy: figures.stealth !== undefined,
    isHidden: false,
    chill: null,
    brittle: null,
    burn: null,
    ice: null,
    thawing: 0,
  };
  state.enemies.push(enemy);
  return enemy;
}
