/** A bullet homes on its target, flies straight if that dies, and hits any enemy it touches. */

import { distance } from "../../../../shared/geometry.ts";
import { TICKS_PER_SECOND } from "../../../../shared/time.ts";
import { creditKill } from "../shares.ts";
import {
  type Bullet,
  type Enemy,
  type Events,
  headFor,
  type TowerState,
  tierOf,
} from "../state.ts";
import type { EnemyGrid } from "./enemy-grid.ts";

/** No enemy's radius is larger. */
const LARGEST_ENEMY = 0.5;

export function flyBullets(state: TowerState, grid: EnemyGrid, events: Events): void {
  state.bullets = state.bullets.filter((bullet) => fly(state, grid, bullet, events));
  state.enemies = state.enemies.filter((enemy) => enemy.health > 0);
}

/** Returns whether it is still in the air. */
function fly(state: TowerState, grid: EnemyGrid, bullet: Bullet, events: Events): boolean {
  const { towers, enemies } = state.setup.tuning;
  const target = grid.living(bullet.target);
  if (target) headFor(bullet, target);
  const stride = towers[bullet.kind].bulletSpeed / TICKS_PER_SECOND;
  bullet.x += bullet.heading.x * stride;
  bullet.y += bullet.heading.y * stride;
  bullet.reach -= stride;

  const struck = grid.best(bullet, LARGEST_ENEMY, (enemy) => {
    const gap = distance(bullet, enemy);
    return gap <= enemies[enemy.kind].radius ? gap : Number.POSITIVE_INFINITY;
  });
  if (struck) hit(state, struck, bullet, events);
  return !struck && bullet.reach > 0;
}

function hit(state: TowerState, enemy: Enemy, bullet: Bullet, events: Events): void {
  const { armour, pay } = state.setup.tuning.enemies[enemy.kind];
  const { damage } = tierOf(state, bullet);
  enemy.health -= Math.max(damage - armour, 1);
  if (enemy.health > 0) {
    // The clink tells the player that this tower is wasted on this enemy.
    const sound = 3 * armour >= damage ? "armour" : "hit";
    events.oneShot(sound, { x: bullet.x, y: bullet.y, value: enemy.id });
    return;
  }
  state.money += pay;
  state.earned.kills += pay;
  state.kills[enemy.kind]++;
  creditKill(state, bullet.buyers, pay);
  events.oneShot(enemy.kind === "boss" ? "boss-down" : "kill", {
    x: enemy.x,
    y: enemy.y,
    value: pay,
  });
}
