/** How harm is done. A shield takes it first, then armour comes off the rest, which is at least 1. */

import { distance } from "../../../../shared/geometry.ts";
import { type EnemyKind, isBoss } from "../../model/kinds.ts";
import type { Tier } from "../../model/tuning/towers.ts";
import { enemyOf, tierOf } from "../../model/tuning/tuning.ts";
import { creditAid, creditDamage, creditKill, reportOf } from "../ledger.ts";
import type { Enemy, Events, Source, TowerState } from "../state.ts";

export type Blow = Pick<Tier, "damage" | "ignoresArmour" | "againstShields">;

/** Returns what met the blow, for its sound. */
export function harm(
  state: TowerState,
  enemy: Enemy,
  blow: Blow,
  source: Source,
  events: Events,
): "shield" | "armour" | "hit" {
  const { brittle } = enemy;
  const before = enemy.health + enemy.shield;
  const full = blow.damage * (1 + (brittle?.amount ?? 0));
  const damage = passShield(enemy, full, blow.againstShields ?? 1, events);
  const { armour: plate } = enemyOf(state.setup.tuning, enemy.kind);
  const armour = blow.ignoresArmour ? 0 : plate - enemy.cracked;
  if (damage > 0 || full === 0) enemy.health -= Math.max(Math.round(damage) - armour, 1);
  enemy.sinceHit = 0;

  const done = before - Math.max(enemy.health, 0) - enemy.shield;
  creditDamage(state, source, done);
  if (source.boost) creditAid(state, source.boost, done, source.boost.rate);
  if (brittle) creditAid(state, brittle.source, done, brittle.amount);
  if (enemy.health <= 0) payFor(state, enemy, source, events);
  // The clink tells the player that this tower is wasted on this enemy.
  return damage < full ? "shield" : 3 * armour >= damage ? "armour" : "hit";
}

/** Returns the damage that gets through. */
function passShield(enemy: Enemy, damage: number, times: number, events: Events): number {
  if (enemy.shield === 0) return damage;
  const left = Math.max(damage - enemy.shield / times, 0);
  enemy.shield = Math.max(enemy.shield - Math.round(damage * times), 0);
  if (enemy.shield === 0)
    events.oneShot("shield-down", { x: enemy.x, y: enemy.y, value: enemy.id });
  return left;
}

export function coinsFor({ setup: { tuning } }: TowerState, kind: EnemyKind): number {
  return tuning.isUnpaid ? 0 : enemyOf(tuning, kind).pay;
}

function payFor(state: TowerState, enemy: Enemy, source: Source, events: Events): void {
  const { kind, x, y } = enemy;
  const coins = coinsFor(state, kind);
  state.money += coins;
  state.ledger.kills[kind] = (state.ledger.kills[kind] ?? 0) + 1;
  creditKill(state, source, enemyOf(state.setup.tuning, kind).pay);
  events.oneShot(isBoss(kind) ? "boss-down" : "kill", { x, y, value: coins });
  takeToll(state, enemy, coins, events);
}

/** One toll for each kill, rounded up. It does not score. */
function takeToll(state: TowerState, enemy: Enemy, coins: number, events: Events): void {
  for (const tower of state.towers) {
    if (tower.kind !== "beacon") continue;
    const toll = tierOf(state.setup.tuning, tower).aura?.toll ?? 0;
    const value = Math.ceil(coins * toll);
    if (value === 0 || distance(tower, enemy) > tower.range) continue;
    state.money += value;
    const report = reportOf(state, tower);
    if (report) report.tolls += value;
    events.oneShot("toll", { x: tower.x, y: tower.y, value });
    return;
  }
}
