import type { Design } from "../../model/kinds.ts";
import { enemyOf, tierOf } from "../../model/tuning/tuning.ts";
import type { Enemy, Events, Source, TowerState } from "../state.ts";
import { harm } from "./damage.ts";
import { afflict } from "./effects.ts";

export interface Attack extends Design {
  source: Source;
}

/** One tower's hit on one enemy, at `power` times its damage. Returns what met it. */
export function strike(
  state: TowerState,
  enemy: Enemy,
  attack: Attack,
  events: Events,
  power = 1,
): ReturnType<typeof harm> {
  const { tuning } = state.setup;
  const tier = tierOf(tuning, attack);
  const { againstAir = 1, slay = 0, ignoresArmour, againstShields } = tier;
  const times = enemyOf(tuning, enemy.kind).flight ? againstAir : 1;
  const damage = tier.damage * power * times + slay * enemy.fullHealth;
  const met = harm(state, enemy, { damage, ignoresArmour, againstShields }, attack.source, events);
  if (enemy.health > 0) afflict(state, enemy, tier, attack.source, events);
  return met;
}
