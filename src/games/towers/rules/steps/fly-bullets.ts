/** A bullet homes on its target, flies straight once that is dead or hit, and hits any enemy it touches. */

import { TICKS_PER_SECOND } from "../../../../shared/time.ts";
import { enemyOf, shotSpeedOf, tierOf } from "../../model/tuning/tuning.ts";
import { type Bullet, type Events, headFor, type TowerState } from "../state.ts";
import type { EnemyGrid } from "./enemy-grid.ts";
import { strike } from "./strike.ts";

/** No enemy's radius is larger. */
const LARGEST_ENEMY = 0.5;

export function flyBullets(state: TowerState, grid: EnemyGrid, events: Events): void {
  state.bullets = state.bullets.filter((bullet) => fly(state, grid, bullet, events));
}

/** Returns whether it is still in the air. */
function fly(state: TowerState, grid: EnemyGrid, bullet: Bullet, events: Events): boolean {
  const { tuning } = state.setup;
  const target = grid.living(bullet.target);
  if (target) headFor(bullet, target);
  const stride = shotSpeedOf(tuning, bullet.kind) / TICKS_PER_SECOND;
  bullet.x += bullet.heading.x * stride;
  bullet.y += bullet.heading.y * stride;
  bullet.reach -= stride;

  const struck = grid.best(bullet, LARGEST_ENEMY, (enemy, gap) => {
    const isTouched = gap <= enemyOf(tuning, enemy.kind).radius;
    return isTouched && !bullet.pierced.includes(enemy.id) ? gap : Number.POSITIVE_INFINITY;
  });
  if (!struck) return bullet.reach > 0;

  const met = strike(state, struck, bullet, events);
  if (struck.health > 0) events.oneShot(met, { x: bullet.x, y: bullet.y, value: struck.id });
  bullet.pierced.push(struck.id);
  if (struck === target) bullet.target = null;
  return bullet.reach > 0 && bullet.pierced.length < (tierOf(tuning, bullet).pierce ?? 1);
}
