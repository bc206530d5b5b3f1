/** What enemies do besides walking: mend, grow their shields back, and jam towers. Ice stops it all. */

import { TICKS_PER_SECOND, ticks } from "../../../../shared/time.ts";
import type { EnemyTuning } from "../../model/tuning/enemies.ts";
import { enemyOf } from "../../model/tuning/tuning.ts";
import type { Enemy, Events, TowerState } from "../state.ts";
import { weaponsNear } from "./abilities.ts";
import type { EnemyGrid } from "./enemy-grid.ts";

type Power<Name extends keyof EnemyTuning> = NonNullable<EnemyTuning[Name]>;

/** Shields and health come back in this many steps a second, so that they stay whole numbers. */
const STEPS = 4;

export function applyEnemyPowers(state: TowerState, grid: EnemyGrid, events: Events): void {
  for (const enemy of state.enemies) {
    enemy.age++;
    enemy.sinceHit++;
    // Every power falls due on such a step, which spares most ticks the rest.
    if (enemy.ice || enemy.age % (TICKS_PER_SECOND / STEPS) !== 0) continue;
    const { shield, stealth, heal, jam } = enemyOf(state.setup.tuning, enemy.kind);
    if (shield && enemy.sinceHit >= ticks(shield.delay)) {
      const growth = Math.ceil((enemy.fullShield * shield.regrowth) / STEPS);
      enemy.shield = Math.min(enemy.shield + growth, enemy.fullShield);
    }
    if (stealth?.recovery && enemy.isHidden)
      mend(enemy, (enemy.fullHealth * stealth.recovery) / STEPS);
    if (heal && isDue(enemy, heal.every)) healAround(state, grid, enemy, heal, events);
    if (jam && isDue(enemy, jam.every)) jamTowers(state, enemy, jam, events);
  }
}

function isDue({ age }: Enemy, seconds: number): boolean {
  return age % ticks(Math.round(seconds * STEPS) / STEPS) === 0;
}

/** Returns whether it did any good. */
function mend(enemy: Enemy, amount: number): boolean {
  if (enemy.burn || enemy.health === enemy.fullHealth) return false;
  enemy.health = Math.min(enemy.health + Math.ceil(amount), enemy.fullHealth);
  return true;
}

function healAround(
  { setup }: TowerState,
  grid: EnemyGrid,
  healer: Enemy,
  { share, reach }: Power<"heal">,
  events: Events,
): void {
  for (const enemy of grid.within(healer, reach)) {
    if (enemyOf(setup.tuning, enemy.kind).heal || !mend(enemy, healer.fullHealth * share)) continue;
    events.oneShot("heal", { x: enemy.x, y: enemy.y, value: enemy.id });
  }
}

function jamTowers(
  state: TowerState,
  enemy: Enemy,
  { count, seconds, reach }: Power<"jam">,
  events: Events,
): void {
  const working = weaponsNear(state, enemy, reach).filter((one) => one.jammed + one.rallied === 0);
  for (const tower of working.sort((a, b) => b.spent - a.spent).slice(0, count)) {
    tower.jammed = ticks(seconds);
    events.oneShot("jam", { x: tower.x, y: tower.y, value: enemy.id });
  }
}
