/** Chills, ice, brittleness and burns. An enemy has at most one of each: the strongest. */

import { countDown, TICKS_PER_SECOND, ticks } from "../../../../shared/time.ts";
import type { Tier } from "../../model/tuning/towers.ts";
import { enemyOf } from "../../model/tuning/tuning.ts";
import { reportOf } from "../ledger.ts";
import type { Effect, Enemy, Events, Source, TowerState } from "../state.ts";
import { harm } from "./damage.ts";

export const BURN_INTERVAL = ticks(0.25);
/** After ice melts, so that no number of towers holds an enemy for good. */
export const THAW = ticks(2);

export function renew(old: Effect | null, amount: number, ticks: number, source: Source): Effect {
  const isOutdone = !old || amount > old.amount || (amount === old.amount && ticks > old.ticks);
  return isOutdone ? { amount, ticks, source } : old;
}

/** What a hit leaves behind, besides its damage. */
export function afflict(
  state: TowerState,
  enemy: Enemy,
  { crack, burn, chill, freeze }: Tier,
  source: Source,
  events: Events,
): void {
  const { armour, steady = 0 } = enemyOf(state.setup.tuning, enemy.kind);
  if (crack) enemy.cracked = Math.min(enemy.cracked + crack, armour);
  if (burn) enemy.burn = renew(enemy.burn, burn.damage, ticks(burn.seconds), source);
  if (chill) {
    const lasts = ticks(chill.seconds);
    enemy.chill = renew(enemy.chill, chill.slow * (1 - steady), lasts, source);
    if (chill.brittle) enemy.brittle = renew(enemy.brittle, chill.brittle, lasts, source);
  }
  if (freeze && steady === 0 && enemy.thawing === 0) {
    enemy.ice = { amount: 1, ticks: ticks(freeze), source };
    enemy.thawing = ticks(freeze) + THAW;
    events.oneShot("freeze", { x: enemy.x, y: enemy.y, value: enemy.id });
  }
}

export function applyEffects(state: TowerState, events: Events): void {
  const isBurning = state.tick % BURN_INTERVAL === 0;
  for (const enemy of state.enemies) {
    const { burn } = enemy;
    if (!burn && !enemy.chill && !enemy.brittle && enemy.thawing === 0) continue;
    if (burn && isBurning && enemy.health > 0) {
      const damage = (burn.amount * BURN_INTERVAL) / TICKS_PER_SECOND;
      harm(state, enemy, { damage }, burn.source, events);
    }
    const slow = enemy.ice ?? enemy.chill;
    const report = slow && reportOf(state, slow.source);
    if (slow && report) report.delay += slow.amount / TICKS_PER_SECOND;
    enemy.burn = wearOff(burn);
    enemy.chill = wearOff(enemy.chill);
    enemy.brittle = wearOff(enemy.brittle);
    enemy.ice = wearOff(enemy.ice);
    enemy.thawing = countDown(enemy.thawing);
  }
}

function wearOff(effect: Effect | null): Effect | null {
  return effect && --effect.ticks > 0 ? effect : null;
}
